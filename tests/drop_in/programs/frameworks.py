"""`frameworks.py RESULTS STEP...` does the steps in order, then stores their arrays and what is mapped."""

import importlib
import re
import sys
import tempfile
from pathlib import Path

import numpy

results = {}


def preload(path=None):
    import cudnn_shim

    cudnn_shim.preload(path)


def pytorch(*only):
    import torch
    from torch.nn.attention import SDPBackend, sdpa_kernel

    def attention():
        with sdpa_kernel(SDPBackend.CUDNN_ATTENTION):
            q, k, v = torch.randn(3, 2, 4, 128, 64, device="cuda", dtype=torch.half)
            return torch.nn.functional.scaled_dot_product_attention(q, k, v)

    torch.manual_seed(1)
    torch.backends.cudnn.deterministic = True
    images = torch.randn(4, 8, 16, 16, device="cuda")
    layers = {
        "convolution": lambda: torch.nn.Conv2d(8, 16, 3).cuda()(images),
        "batch norm": lambda: torch.nn.BatchNorm2d(8).cuda()(images),
        "lstm": lambda: torch.nn.LSTM(16, 8, 2).cuda()(images[0])[0],
        "attention": attention,
    }
    results.update({name: layers[name]().detach().cpu().numpy() for name in only or layers})
    results["pytorch's release"] = torch._C._cudnn.getVersionInt()


def jax():
    from jax import lax

    random = numpy.random.default_rng(1)
    x, w = (random.integers(-4, 5, shape).astype("float32") for shape in [(4, 8, 16, 16), (16, 8, 3, 3)])
    y = lax.conv(x, w, (1, 1), "SAME")
    assert {device.platform for device in y.devices()} == {"gpu"}
    results["jax"] = numpy.asarray(y).round(2)  # It tunes its algorithm anew in each process.


def save_whisper(folder, width=64, bands=80, words=16):
    from ctranslate2.specs import WhisperSpec, common_spec, model_spec

    random, spec = numpy.random.default_rng(1), WhisperSpec(1, 2, 1, 2)

    def values(*shape):
        return random.normal(0, 0.1, shape).astype("float32")

    def fill(layer, name, value):
        if value is not None:
            return
        if isinstance(layer, common_spec.LayerNormSpec):
            shape = (width,)
        elif isinstance(layer, common_spec.Conv1DSpec):
            shape = (width, bands if "conv1" in name else width, 3)
        elif "embeddings" in name or "projection" in name:
            shape = (words, width)
        elif "self_attention/linear_0" in name:
            shape = (3 * width, width)
        else:
            shape = (width * (1 + ("/attention/linear_1" in name)), width)
        setattr(layer, name.rpartition("/")[2], values(*shape) + name.endswith("gamma"))

    model_spec.visit_spec(spec, fill)
    spec.encoder.conv1.bias, spec.encoder.conv2.bias = values(width), values(width)
    for half in (spec.encoder, spec.decoder):
        half.position_encodings.encodings = values(1500, width)
    special = ["endoftext", "startoftranscript", "notimestamps", "nospeech", "nocaptions", "startofprev"]
    spec.register_vocabulary([f"<|{name}|>" for name in [*range(words - len(special)), *special]])
    spec.validate()
    spec.optimize()
    spec.save(folder)
    return values(1, bands, 3000) * 10


def whisper(*devices):
    import ctranslate2

    with tempfile.TemporaryDirectory() as folder:
        sound = save_whisper(folder)
        for device in devices or ("cpu", "cuda"):
            model = ctranslate2.models.Whisper(folder, device=device, compute_type="float32")
            encoded = model.encode(ctranslate2.StorageView.from_array(sound), to_cpu=True)
            results[f"whisper on {device}"] = numpy.array(encoded)


STEPS = {"import": importlib.import_module, **{f.__name__: f for f in (preload, pytorch, jax, whisper)}}

if __name__ == "__main__":
    for step, *arguments in (word.split("=") for word in sys.argv[2:]):
        STEPS[step](*arguments)
    mapped = set(re.findall(r" (/.*/libcudnn.*)$", Path("/proc/self/maps").read_text(), re.MULTILINE))
    numpy.savez(sys.argv[1], mapped=sorted(mapped), **results)
