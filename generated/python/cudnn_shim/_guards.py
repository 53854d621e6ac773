# SPDX-License-Identifier: MIT
"""Checks of arguments that cuDNN would trust, and crash on. python.toml says which function runs which."""

from __future__ import annotations

import atexit

from cudnn_shim import _attributes, _host, _names
from cudnn_shim._kinds import cudnnTensorDescriptor_t
from cudnn_shim._native import ffi
from cudnn_shim._objects import Object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cudnn_shim._binding import Binding

# Attributes that came later go unchecked: a wrong guess from a name must not refuse a valid call.
_SCHEMA_RELEASE = 92900
_CPP_OBJECTS = ("CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES", "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES")

_with_callbacks: set[Binding] = set()


def _require_kind(binding: Binding, value: object, wanted: str, parameter: str) -> None:
    """All backend descriptors have one C type. `wanted` is a kind, or OPERATION for that of any operation."""
    if not (isinstance(value, Object) and value._binding is binding and value._life):
        return  # Either its kind is unknown, or the call is about to refuse it.
    member = binding.member("cudnnBackendDescriptorType_t", value._life.variety)
    kind = getattr(member, "name", "").removeprefix("CUDNN_BACKEND_").removesuffix("_DESCRIPTOR")
    if kind and kind != wanted and not (wanted == "OPERATION" and kind.startswith("OPERATION_")):
        raise TypeError(f"{parameter} takes a descriptor of kind {wanted.lower()}, not {kind.lower()}")


def attribute_values(binding: Binding, attribute: int, attribute_type: int, values: Any) -> None:
    name = getattr(binding.member("cudnnBackendAttributeName_t", attribute), "name", None)
    if name in _CPP_OBJECTS and not (values is None or isinstance(values, ffi.CData)):
        raise TypeError(f"{name} takes a C++ object: pass a cffi pointer to one")
    if name and attribute_type == binding.raw.CUDNN_TYPE_BACKEND_DESCRIPTOR:
        from cudnn_shim import _schema

        if _names.first_release(name) <= _SCHEMA_RELEASE:
            for value in _attributes.as_list("BACKEND_DESCRIPTOR", values):
                _require_kind(binding, value, _schema.held_kind(name), name)


def plan_and_pack(binding: Binding, plan: object, pack: object) -> None:
    _require_kind(binding, plan, "EXECUTION_PLAN", "executionPlan")
    _require_kind(binding, pack, "VARIANT_PACK", "variantPack")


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
    pointer = binding.pointer(probabilities, cudnnTensorDescriptor_t, "probsDesc")
    sizes, unused = ffi.new("int[32]"), ffi.new("int[32]")
    if binding.raw.cudnnGetTensorNdDescriptor(pointer, 8, unused, unused, sizes, unused):
        return
    batch = sizes[1]
    _host.array("int[]", of_inputs, batch, "inputLengths")
    lengths = _host.array("int[]", of_labels, batch, "labelLengths")
    if ffi.typeof(lengths).kind == "array":
        _host.array("int[]", labels, sum(lengths[0:batch]), "labels")
