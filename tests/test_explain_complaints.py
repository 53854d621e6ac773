"""`explain` on a program's own sentences, which it reads by their subject and their kind of complaint."""

import functools
import itertools
import re
import shutil

import pytest

from stubgen import cli, resources, toml
from stubgen.history.file import load_history
from stubgen.profile import load_profile
from stubgen.tools.messages import Messages
from stubgen.tools.statuses import Statuses
from stubgen.tools.suspects import shared_suspects

TITLES = {"cudnn": "cuDNN", "CUBLAS": "cuBLAS", "cuSolver": "cuSOLVER", "libcufft": "cuFFT", "NCCL": "NCCL"}


@functools.cache
def messages():
    profile = load_profile(resources.DEFAULT_PROFILE)
    history = load_history(profile)
    return Messages(profile, history, Statuses(history, profile).failures, None)


def finding(line):
    (only,) = messages().read([line]).findings
    assert not re.search(r"[?{]", " ".join([only.cause, *(each.cause for each in only.suspects)])), line
    return only


@pytest.mark.parametrize(
    ("said", "forms"),
    [
        (
            "did not find {}",
            ["couldn't locate the {} library", "{} headers are missing", "no usable {} found"],
        ),
        (
            "only some releases of {}",
            ["{} 3.1 or newer is required", "outdated {} installation", "needs {} >= 2"],
        ),
        ("made without {}", ["was not built with {}", "compiled without {} support", "no {} support"]),
        (
            "built with {} 8.1 and got 7.6",
            ["linked against {} 8.1 but loaded 7.6", "found {} 7.6, but built for 8.1"],
        ),
        ("several installs of {}", ["multiple {} libraries found"]),
    ],
)
def test_a_kind_of_complaint_is_read_of_any_subject(said, forms):
    for form, (name, title) in itertools.product(forms, TITLES.items()):
        assert said.format(title) in finding(f"Error: {form.format(name)}").cause, (form, name)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("cuSolver has not been initialized", "cuSOLVER could not start"),
        ("[TRT] Error Code 1: Cudnn (Could not initialize cudnn)", "cuDNN could not start"),
        ("PyTorch no longer supports this GPU because it is too old.", "generation"),
        ("nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8", "driver is older"),
        ("Cannot re-initialize CUDA in forked subprocess", "forked"),
        ("no deterministic convolution algorithms available in CuDNN", "Deterministic"),
        ("s_kv not a multiple of 64 is not supported with cudnn version below 8.9.6", "too old for this"),
        ("cuDNN requires contiguous weight tensor", "does not take this operation"),
        ("cuDNN isn't found FWD algo for convolution.", "an engine, or algorithm"),
        ("module 'torch._C' has no attribute '_cudnn_version'", "uses a name"),
        ("cudnn_rnn.h:62: Check failed: a == b", "A call to cuDNN failed"),
        (
            "cuDNN lib mismatch: linked-against version 7605 != compiled-against version 7501",
            "7501 and got 7605",
        ),
        ("libcudnn.so.8: cannot allocate memory in static TLS block", "thread-local"),
        ("Torch was not compiled with flash attention.", "without FlashAttention"),
        ("Unexpected error from cudaGetDeviceCount(). Error 2: out of memory", "could not start"),
        ("The NVIDIA cuDNN license has not been accepted", "cuDNN comes under"),
        ("derivative for cudnn_grid_sampler_backward is not implemented", "no derivative"),
        ("Access is denied: 'cudnn64_8.dll'", "could not be written"),
        ("Please create a symlink of libcuda.so to any of the file.", "name with no number"),
        ("Command '['gcc', 'main.c', '-lcuda']' returned non-zero exit status 1.", "A compiler failed"),
        ("CUDA_ERROR_INVALID_CONTEXT", "had no CUDA context"),
        ("could not load NVML library", "no NVIDIA driver"),
        ("Possibly insufficient driver version: 520.61.5", "does not know the cause"),
        ("Internal CURAND failure in file a.cu at line 37", "A call to cuRAND failed"),
        ("error[E0422]: cannot find type `cudaExternalMemory_st` in module `sys`", "does not compile"),
        ("This calculation is not supported in CUDA version", "does not do this on the GPU"),
        ("CUDNN error executing cudnnFindConvolutionForwardAlgorithmEx", "search for an algorithm"),
        ("fatal error: cudnn_frontend.h: No such file or directory", "lacks cudnn-frontend"),
        ("TypeError: deserialize_cuda_engine(): incompatible function arguments.", "given None"),
    ],
)
def test_a_sentence(line, said):
    assert said in finding(line).cause


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "cudaErrorInvalidDevice",
            "CUDA_ERROR_INVALID_DEVICE",
            "CUDA error: invalid device ordinal",
            "CUDA error 101",
            "Cuda driver error 101",
            "cudaSetDevice returned 101",
        ],
        [
            "cudaErrorDevicesUnavailable",
            "CUDA-capable device(s) is/are busy or unavailable",
            "CUDA failure 46",
        ],
        ["cudaErrorSystemDriverMismatch", "system has unsupported display driver / cuda driver combination"],
        [
            "cudaErrorStubLibrary",
            "CudaAPIError: [34]",
            "cudaSetDevice err: 34",
            "CUDA_SUCCESS == f() (0 vs. 34)",
        ],
        ["system not yet initialized, says CUDA", "[802] Call to cuInit results in UNKNOWN_CUDA_ERROR"],
        ["cudaErrorInvalidDeviceFunction", "cuda execution failed with error 98", "Cuda Error in execute: 8"],
        ["CUFFT_INVALID_VALUE", "cufftInvalidValue", "a() == CUFFT_SUCCESS (4 vs. 0)"],
    ],
)
def test_a_status_means_the_same_by_name_description_and_number(spellings):
    assert len({finding(each).cause for each in spellings}) == 1


def test_words_come_before_a_number_that_an_old_cuda_gave():
    assert "A kernel failed" in finding("cuda runtime error (4) : unspecified launch failure").cause
    assert "another meaning" in finding("CUDA error 4").cause


@pytest.mark.parametrize("name", ["cudnn", "cublas", "nccl"])
@pytest.mark.parametrize(
    ("form", "said"),
    [
        ("Installing nvidia-{}-cu12 (2.20.5): Failed", "package"),
        ("Hash for nvidia-{}-cu12 not found in known hashes", "downloaded, checked"),
        ("ld: warning: lib{0}.so.7, needed by a.so, may conflict with lib{0}.so.8", "link meets two"),
        ("CMake Error: the {} check failed", "The build stopped"),
        ("recipe for target '{}_layer.o' failed", "The build stopped"),
    ],
)
def test_another_stages_line_is_no_failed_call(name, form, said):
    assert said in finding(form.format(name)).cause


@pytest.mark.parametrize("prefix", ["(Worker rank=0 pid=4) ", "#12 45.31 ", "gpu-node-4:12 [0] ", "1>"])
def test_a_logs_prefix_changes_nothing(prefix):
    for line in ["Exception thrown at 0x7FFF (cudnn_cnn_infer64_8.dll)", "CUDA_cupti_LIBRARY (ADVANCED)"]:
        assert finding(prefix + line).cause == finding(line).cause
    line = '-- Found CUDA: /opt/cuda (found suitable version "8.0", minimum required is "7.5")'
    assert not messages().read([prefix + line]).findings


def test_a_line_that_reports_a_loss_is_not_called_harmless():
    assert finding("Layer lstm will not use cuDNN kernels since it doesn't meet the criteria").harmless
    assert finding("The detected CUDA version (12.4) has a minor version mismatch with the version").harmless
    assert not finding("The detected CUDA version (12.4) mismatches the version that was used").harmless
    assert finding("TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included").harmless
    assert not finding("UserWarning: cuDNN attention kernel not used because:").harmless
    fatal = "RuntimeError: Unable to initialize backend 'rocm': no such backend; known are cpu and cuda"
    assert not any(each.harmless for each in messages().read([fatal]).findings)
    assert not finding("None of the algorithms by cuDNN's heuristics worked; trying fallback").harmless
    assert not finding("cuDNN V5.0 OR GREATER NOT FOUND. DLIB WILL NOT USE CUDA").harmless


def test_two_lines_pasted_as_one_do_not_make_a_missing_part_a_mixed_install():
    line = "Unable to load any of {libcudnn_cnn.so.9} Invalid handle. Cannot load symbol cudnnCreate"
    causes = [each.cause for each in messages().read([line]).findings]
    assert any("not find this part" in each for each in causes)
    assert not any("Parts of two" in each for each in causes)


@pytest.mark.parametrize(
    "line",
    [
        '-- Found CUDA: /opt/cuda (found suitable version "8.0", minimum required is "7.5")',
        "gcc -DGPU -DCUDNN -Wfatal-errors -c a.c",
        '  File "/a/torch/backends/cudnn/__init__.py", line 5, in _check_error',
        "No such file or directory: '/data/cuda/train.csv'",
        "The cuda backend requires a network file.",
        "XLA service initialized for platform CUDA (this does not guarantee that XLA will be used).",
        "torch.backends.cudnn.deterministic = False",
        "NCCL INFO NET/Plugin: Could not find: libnccl-net.so",
        "cuDNN version: Could not collect",
        "onednn could not create a primitive",
    ],
)
def test_silence_where_there_is_no_complaint_about_these_libraries(line):
    assert not messages().read([line]).findings


def test_every_pattern_and_name_in_the_table_resolves():
    table, *rest = (toml.loads(each.read_text()) for each in sorted(resources.HEADERS.glob("complaints/*")))
    table["complaints"] = [entry for each in rest for entry in each["complaints"]]
    patterns = [each for entry in table["complaints"] for each in entry["when"] + entry.get("unless", [])]
    for term in " & ".join(patterns).split(" & "):
        assert not messages()._complaints._find(term.removeprefix("about "), ""), term
    hints = toml.loads((resources.HEADERS / "loader-messages.toml").read_text())["hints"]
    for hint, key in itertools.product(hints, ("first", "also", "never")):
        assert set(hint.get(key, [])) <= set(shared_suspects())
    for entry in table["complaints"]:
        assert len(entry.get("suspects", [])) <= 7
        assert {each for each in entry.get("suspects", []) if isinstance(each, str)} <= set(shared_suspects())
        assert set(entry.get("during", [])) <= set(table["stages"])


@pytest.mark.parametrize(
    ("entry", "status", "said"),
    [
        ("when = ['<cannot> frob & <it>']", 0, "Cause: cuDNN does not frob."),
        ("when = ['<nothing>']", 2, "<nothing> in a messages.toml is not among the words"),
        ("when = ['frob']\nsuspects = ['nobody']", 2, "nobody in a messages.toml is not among the suspects"),
    ],
)
def test_a_profiles_own_complaint(tmp_path, capsys, entry, status, said):
    folder = shutil.copytree(resources.DEFAULT_PROFILE.parent, tmp_path / "cudnn")
    (folder / "messages.toml").write_text(
        f"format = 1\n[[complaints]]\n{entry}\ncause = '{{library}} does not frob.'\n"
    )
    assert cli.main(["explain", f"--profile={folder / 'profile.toml'}", "cudnn: unable to frob"]) == status
    assert said in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Error: unsupported CUDA version: driver 7.0 < image 7.5", "The driver serves an older CUDA"),
        ("cuDNN status Error in: file: a.c : cudnn_handle()", "cuDNN could not start"),
        ('CUDA error at a.cu:1 code=700(<unknown>) "f()"', "A kernel failed"),
        ('CUDA error at a.cu:1 code=77(<unknown>) "f()"', "A kernel failed"),
        ("Conv requires the cuDNN library which is not integrated in this build", "The program says that it"),
        ("failed to preload C:\\a\\cublas64_11.dll, errno 127", "Error 127"),
        ("init.lua:58: Error in CuDNN: (cudnnSetDropoutDescriptor)", "A call to cuDNN failed"),
        ("Error module name: cudnn64_8.dll", "The process crashed"),
        ("Operator with engine CUDNN is not available for operator Sum", "That operator"),
    ],
)
def test_lines_that_a_few_words_decide(line, said):
    assert finding(line).cause.startswith(said)


def test_a_status_that_has_lost_its_last_letter():
    found = messages().read(["cuDNN error: CUDNN_STATUS_EXECUTION_FAILE"])
    assert [*found.statuses] == ["CUDNN_STATUS_EXECUTION_FAILED"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Error in CuDNN: STATUS_EXECUTION_FAILED", "EXECUTION_FAILED"),
        ("cuDNN error: BAD_PARAM", "BAD_PARAM"),
        ("cudnn_status_mapping error", "MAPPING_ERROR"),
        ("CUDNN_STATUS_NOT _INITIALIZED", "NOT_INITIALIZED"),
        ("cudnnStatusNotSupportedShape", "NOT_SUPPORTED_SHAPE"),
        ("CUDNN_STATUS_INTERNAL_ERRORin a.cc", "INTERNAL_ERROR"),
        ("cuDNN is not supported here", None),
        ("cuDNN version mismatch", None),
        ("cudnn: CUBLAS_STATUS_NOT_INITIALIZED", None),
        ("cudnn_status_not_\u0131nitialized", None),
    ],
)
def test_a_status_however_it_is_spelt(line, name):
    assert [*messages().read([line]).statuses] == [f"CUDNN_STATUS_{name}"] * bool(name)


def named(suspects):
    names = {each: name for name, each in shared_suspects().items()}
    return [names.get(each) for each in suspects]


@pytest.mark.parametrize(
    ("words", "first", "ruled_out"),
    [
        ("expr=cudnnCreate(&handle)", "mixed", {"input"}),
        ("expr=cudnnSetTensorNdDescriptor(d)", "input", {"memory", "earlier", "driver"}),
        ("Failed to set cuDNN stream", "earlier", {"input"}),
        ("miopenStatusUnknownError", "generation", set()),
        # A handle among the arguments is no start, and the dropout's descriptor runs a kernel.
        ("cudnnConvolutionForward(cudnn_handle(), x)", "mixed", set()),
        ("cudnnSetDropoutDescriptor(cudnn.handle(), d)", "mixed", set()),
    ],
)
def test_the_call_narrows_the_suspects_with_a_status_and_without(words, first, ruled_out):
    plain = finding("CUDNN failure").suspects
    circumstances = messages().read([f"CUDNN_STATUS_EXECUTION_FAILED {words}"]).statuses
    narrowed = named(circumstances["CUDNN_STATUS_EXECUTION_FAILED"].suspects(plain))
    assert (narrowed[0], set(named(plain)) - set(narrowed)) == (first, ruled_out)
    assert not ruled_out & set(named(finding(f"CUDNN failure {words}").suspects))


def test_a_kernels_fault_may_be_a_bug_and_its_assertion_is_the_inputs():
    assert "bug" in named(finding("CUDA error: an illegal memory access was encountered").suspects)
    assert "an index" in finding("CUDA error: device-side assert triggered").suspects[0].cause


@pytest.mark.parametrize("line", ["Unable to finish the step cudnn", "[  FAILED  ] CuDNNLayerTest/0.Simple"])
def test_words_that_show_no_kind_of_fault_get_no_cause(line):
    assert "cannot be told" in finding(line).cause and not finding(line).suspects


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("ATen not compiled with cuDNN support", "foreign"),
        ("CUDA error: operation not supported", "platform"),
        ("cudaMemAdvise(a, b) failed: invalid argument", "platform"),
        ("CUDA error: initialization error", "forked"),
        ("CUDA error: initialization error", "false_driver"),
        ("CUDA-capable device(s) is/are busy or unavailable", "hidden"),
        (
            "Could not find the bitsandbytes CUDA binary at Path('/a/b/libbitsandbytes_cuda121.so')",
            "own_part",
        ),
        ("Unable to detect CUDA version", "cpu_build"),
        ('could not load library "libcuda"', "no_driver"),
    ],
)
def test_a_list_has_the_cause_that_lies_outside_the_line(line, wanted):
    assert wanted in named(finding(line).suspects)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("a.so: undefined symbol: my_cuda_cudaDriverGetVersion (fatal error)", "needs a symbol"),
        ("UnsatisfiedLinkError: libJCuda.so: libc.so.6: version `GLIBC_2.14' not found", "C or C++ library"),
        ("Failed to allocate a buffer: CUDA_ERROR_INVALID_VALUE", "refused the call"),
        ("Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found", "driver's library"),
        ("Cuda error: 801[cudaGraphicsGLRegisterImage(&a)]", "graphics context"),
        ("CUDA call failed lazily: device >= 0 && device < num_gpus", "counted more GPUs"),
        ("CUDA initialization failure with error: 35", "driver is older"),
        ("CUDA initialization failure with error 1", "could not start"),
        ("failed process: nvcc.exe --compiler-bindir cl.exe -c a.cu, ProcessExited(1)", "only sums up"),
        ("nvcc fatal : Cannot find compiler 'cl.exe' in PATH", "does not find the host's compiler"),
        ("a.cu:5:10: fatal error: cub/cub.cuh: No such file or directory", "cuda-cccl"),
        ("CUDA error 13", "a kernel or a variable of that name"),
        ("ptxas error : Entry function 'k' uses too much shared data", "A kernel declares"),
        ("ptxas a.ptx, line 2; error : Instruction 'a' not supported on .target 'sm_80'", "an instruction"),
        ("Command '['cc', '-l:libcuda.so.1']' returned non-zero exit status 1.", "A compiler failed"),
        ("nvcc fatal : Unknown option '-fPIC'", "-Xcompiler"),
        ("Failed to load module for GPU(0): InvalidPtx", "no GPU code"),
        ("assertion 'e == cudaSuccess || e == cudaErrorInvalidValue' failed", "A call to CUDA failed"),
    ],
)
def test_the_loaders_words_or_the_status_outrank_the_programs_own(line, said):
    assert said in finding(line).cause


def test_a_former_number_is_one_that_no_later_runtime_returns():
    table = toml.loads((resources.HEADERS / "loader-messages.toml").read_text())["former_statuses"]["cudart"]
    runtime = messages()._libraries.named("cudart")
    for number, name in table.items():
        assert re.fullmatch("(cudaErrorProfiler(NotInit|Already).*)?", runtime.status_name(int(number)))
        assert finding(f"CUDA error {number}").cause == finding(name).cause
