# SPDX-License-Identifier: MIT
"""Checks of arguments that cuDNN would trust, and crash on. python.toml says which function runs which."""

from __future__ import annotations

import atexit
import os

from cudnn_shim import _attributes, _extents, _host, _kinds, _memory, _names, _plan_memory, _tables
from cudnn_shim._native import ffi
from cudnn_shim._objects import Object, backend_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cudnn_shim._binding import Binding
    from cudnn_shim._objects import Life

# Attributes that came later go unchecked: a wrong guess from a name must not refuse a valid call.
_SCHEMA_RELEASE = 92900
_CPP_OBJECTS = ("CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES", "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES")
_READ_ON_THE_HOST = ("_CONSTANT_VALUE", "_IDENTITY_VALUES", "_INIT_VALUES")
# cuDNN can crash when it finalizes these kinds with none of these attributes set.
_ESSENTIALS = {
    "ENGINE": ["OPERATION_GRAPH"],
    "ENGINECFG": ["ENGINE"],
    "ENGINEHEUR": ["OPERATION_GRAPH"],
    "EXECUTION_PLAN": ["ENGINE_CONFIG", "JSON_REPRESENTATION"],
    "OPERATIONGRAPH": ["OPS"],
}
# cuDNN takes it on trust that those whose kinds start so are finalized.
_USED_UNCHECKED = ("ENGINE", "OPERATION")

_with_callbacks: set[Binding] = set()


def _life(binding: Binding, value: object) -> Life | None:
    """None if nothing is known of it, or the call is about to refuse it."""
    return value._life if isinstance(value, Object) and value._binding is binding else None


def _is_unfinalized(life: Life | None) -> bool:
    return life is not None and not life.is_finalized and not life.is_exposed


def _require_kind(binding: Binding, value: object, wanted: str, parameter: str) -> None:
    """All backend descriptors have one C type. `wanted` is a kind, or OPERATION for that of any operation."""
    kind = backend_kind(value) if _life(binding, value) else ""
    if kind and kind != wanted and not (wanted == "OPERATION" and kind.startswith("OPERATION_")):
        raise TypeError(f"{parameter} takes a descriptor of kind {wanted.lower()}, not {kind.lower()}")


def _attribute_name(binding: Binding, attribute: int) -> str:
    return getattr(binding.member("cudnnBackendAttributeName_t", attribute), "name", "")


def attribute_values(binding: Binding, attribute: int, attribute_type: int, values: Any) -> None:
    name = _attribute_name(binding, attribute)
    if name in _CPP_OBJECTS and not (values is None or isinstance(values, ffi.CData)):
        raise TypeError(f"{name} takes a C++ object: pass a cffi pointer to one")
    if name and attribute_type == binding.raw.CUDNN_TYPE_BACKEND_DESCRIPTOR:
        from cudnn_shim import _schema

        if _names.first_release(name) <= _SCHEMA_RELEASE:
            for value in _attributes.as_list("BACKEND_DESCRIPTOR", values):
                _require_kind(binding, value, _schema.held_kind(name), name)


def settable(binding: Binding, attribute: int, attribute_type: int, values: Any) -> None:
    name, kind = _attribute_name(binding, attribute), _attributes.type_name(binding, attribute_type)
    given = [value for value in _attributes.as_list(kind, values) if not isinstance(value, ffi.CData)]
    if name.endswith(_READ_ON_THE_HOST) and kind == "VOID_PTR":
        if not all(_memory.is_integer(value) and value >= _memory.LEAST_ADDRESS for value in given):
            raise TypeError(f"{name} takes the address of a value on the host")
    enum = _attributes.ENUMS.get(kind, "")
    if (
        enum in binding.names.enums and binding.opened.code in _tables.RELEASES
    ):  # Others may have more members.
        for value in given:
            if isinstance(value, int) and value not in binding.names.enums[enum].values():
                raise binding.refusal("cudnnBackendSetAttribute", f"{name}: {value} is not a {enum}")


def readable(binding: Binding, descriptor: object, attribute: int, blanks: Any) -> None:
    name, life = _attribute_name(binding, attribute), _life(binding, descriptor)
    if not life or life.is_exposed or blanks is None:
        return
    if name == "CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC" and attribute not in life.kept:
        raise binding.refusal("cudnnBackendGetAttribute", f"{name} was not set")
    if name == "CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS":
        raise binding.refusal("cudnnBackendGetAttribute", f"cuDNN crashes when {name} is read")


def creatable(binding: Binding, variety: int) -> None:
    """Once its engines are loaded, cuDNN 9 aborts here without cuBLASLt. With a driver, the loader sees to that."""
    engines = os.path.join(os.path.dirname(binding.path), "libcudnn_engines_precompiled.so.9")
    if binding.backend_kind(variety) == "ENGINEHEUR" and os.path.exists(engines):
        from cudnn_shim import _driver

        name = f"libcublasLt.so.{binding.raw.cudnnGetCudartVersion() // 1000}"
        if not _driver.is_installed():
            try:
                ffi.dlopen(name)
            except OSError:
                raise binding.refusal(
                    "cudnnBackendCreateDescriptor", f"heuristics need a CUDA driver or {name}"
                ) from None


def not_null(binding: Binding, function: str, handle: object) -> None:
    if isinstance(handle, ffi.CData) and not handle:
        raise binding.refusal(function, "the handle is NULL")


def not_blank(binding: Binding, function: str, *descriptors: object) -> None:
    for descriptor in descriptors:
        if isinstance(descriptor, Object) and descriptor._is_blank:
            raise binding.refusal(function, f"the {type(descriptor).__name__} has not been set")


def note_set(binding: Binding, *descriptors: object) -> None:
    for descriptor in descriptors:
        if isinstance(descriptor, Object):
            descriptor._is_blank = False


def have_dimensions(binding: Binding, function: str, *descriptors: object) -> None:
    for descriptor in descriptors:
        life, layout = _life(binding, descriptor), _extents.described(binding, descriptor)
        if life and not life.is_exposed and not (layout and layout.span):
            raise binding.refusal(function, f"a {type(descriptor).__name__} has not been set")


def described_if_given(binding: Binding, function: str, descriptor: object, *memory: object) -> None:
    if descriptor is None and any(_memory.device(item, "a mean or variance") for item in memory):
        raise binding.refusal(function, "means and variances need a normMeanVarDesc")


def convolution_is_set(binding: Binding, function: str, descriptor: object) -> None:
    """cuDNN divides by its strides."""
    if not (life := _life(binding, descriptor)) or life.is_exposed:
        return
    pointer = binding.pointer(descriptor, _kinds.cudnnConvolutionDescriptor_t, "convDesc")
    rank, steps, unused = ffi.new("int *"), ffi.new("int[32]"), ffi.new("int[32]")
    status = binding.raw.cudnnGetConvolutionNdDescriptor(
        pointer, 6, rank, unused, steps, unused, unused, unused
    )
    if status or not (rank[0] > 1 and steps[0] and steps[1]):
        raise binding.refusal(function, "convDesc has not been set for two or more dimensions")


def ready_to_finalize(binding: Binding, descriptor: object) -> None:
    if not (life := _life(binding, descriptor)) or life.is_exposed or "source" in life.kept:
        return
    kind = backend_kind(descriptor)
    if essentials := _ESSENTIALS.get(kind):
        if not any(
            getattr(binding.raw, f"CUDNN_ATTR_{kind}_{name}", None) in life.kept for name in essentials
        ):
            raise ValueError(f"set {essentials[0].lower()} before finalizing an {kind.lower()}")
    for entries in life.kept.values():
        parts = [held for _, _, held in entries if held]
        for held in filter(_is_unfinalized, parts):
            if (part := binding.backend_kind(held.variety)).startswith(_USED_UNCHECKED):
                raise ValueError(f"finalize the {part.lower()} before the {kind.lower()} that uses it")
        if kind == "OPERATIONGRAPH" and len(set(parts)) < len(parts):
            raise ValueError("an operationgraph cannot hold the same operation twice")


def note_finalized(binding: Binding, descriptor: object) -> None:
    if life := _life(binding, descriptor):
        life.is_finalized = True


def plan_and_pack(binding: Binding, plan: object, pack: object) -> None:
    _require_kind(binding, plan, "EXECUTION_PLAN", "executionPlan")
    _require_kind(binding, pack, "VARIANT_PACK", "variantPack")
    for value, parameter in ((plan, "executionPlan"), (pack, "variantPack")):
        if _is_unfinalized(_life(binding, value)):
            raise ValueError(f"{parameter} is not finalized")


def memory_of_plan(binding: Binding, handle: object, plan: Any, pack: object) -> None:
    of_plan, of_pack = _life(binding, plan), _life(binding, pack)
    if of_plan and of_plan.is_finalized and of_pack and of_pack.checked_for is not of_plan:
        _plan_memory.of_plan(binding, plan._pointer, of_plan).check_pack(
            of_pack, getattr(handle, "_device", -1)
        )
        of_pack.checked_for = of_plan


def attention_windows(binding: Binding, queries: object, lows: Any, highs: Any, step: int = -1) -> None:
    """Each needs an item for every time step, or for the one step that is asked for."""
    needed = step + 1 if step >= 0 else _extents.sequence_data(binding, queries)[2]
    for values, parameter in ((lows, "loWinIdx"), (highs, "hiWinIdx")):
        if isinstance(values, ffi.CData) or hasattr(values, "__len__"):
            _host.array("int[]", values, needed, parameter)


def reserve_space(binding: Binding, memory: object, size: int = 1) -> None:
    if size and not _memory.device(memory, "reserveSpace"):
        raise ValueError("training needs a reserveSpace; for inference, give None and a size of 0")


def callback_ends_at_exit(binding: Binding) -> None:
    """cuDNN logs from destructors too, when Python can no longer run a callback."""
    if binding not in _with_callbacks:
        _with_callbacks.add(binding)
        atexit.register(binding.raw.cudnnSetCallback, 0, ffi.NULL, ffi.NULL)


def ctc_lengths(binding: Binding, probabilities: Any, labels: Any, of_labels: Any, of_inputs: Any) -> None:
    """No argument gives the length of these arrays: the batch size and the label lengths do."""
    if not all(
        isinstance(item, ffi.CData) or hasattr(item, "__len__") for item in (labels, of_labels, of_inputs)
    ):
        return  # Counting would use an iterator up.
    pointer = binding.pointer(probabilities, _kinds.cudnnTensorDescriptor_t, "probsDesc")
    sizes, unused = ffi.new("int[32]"), ffi.new("int[32]")
    if binding.raw.cudnnGetTensorNdDescriptor(pointer, 8, unused, unused, sizes, unused):
        return
    batch = sizes[1]
    _host.array("int[]", of_inputs, batch, "inputLengths")
    lengths = _host.array("int[]", of_labels, batch, "labelLengths")
    if ffi.typeof(lengths).kind == "array":
        _host.array("int[]", labels, sum(lengths[0:batch]), "labels")
