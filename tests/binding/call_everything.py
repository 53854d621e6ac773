"""Calls every function of a recording fake, raw and checked, and compares what arrives with what was sent."""

import ctypes
import inspect
import json
import sys

import cudnn_shim

cudnn = cudnn_shim.load(sys.argv[1])
ffi = cudnn.ffi
prototypes = json.load(sys.stdin)  # Each function's parameters, as [name, C type].
fake = ctypes.CDLL(cudnn.path)
seen = (ctypes.c_double * 64).in_dll(fake, "seen")
INT8_OR_INT64 = 3  # As a data type and as an attribute type.
KINDS_OF = {
    "executionPlan": cudnn.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,
    "variantPack": cudnn.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR,
}


def last_call():
    return ctypes.c_char_p.in_dll(fake, "called").value.decode()


def call_raw(name, parameters):
    sent, arguments = [], []
    for number, (_, ctype) in enumerate(parameters, 1):
        kind = ffi.typeof(ctype).kind
        sent.append(number + 0.5 if ctype in ("float", "double") else 0 if kind == "struct" else number)
        is_pointer = kind in ("pointer", "function")
        arguments.append(ffi.cast(ctype, number) if is_pointer else {} if kind == "struct" else sent[-1])
    getattr(cudnn.lib, name)(*arguments)
    assert (last_call(), seen[: len(sent)]) == (name, sent), name


def create(kind):
    for name in prototypes:
        function = getattr(cudnn, name)
        signature = inspect.signature(function)
        if "Create" in name and kind in signature.return_annotation:
            made = function(*(sample(item, 1)[0] for item in signature.parameters.values()))
            return made[0] if isinstance(made, list) else made
    raise AssertionError(f"nothing creates {kind}")


def sample(parameter, number):
    """A value for the parameter, and the number that should arrive in C, if that can be known."""
    annotation = parameter.annotation.removesuffix(" | None")
    if (parameter.default is None and parameter.name != "param") or annotation.startswith("Callable"):
        return None, None
    if parameter.name in ("dataType", "attributeType"):
        return INT8_OR_INT64, INT8_OR_INT64
    if parameter.name in KINDS_OF:
        made = cudnn.cudnnBackendCreateDescriptor(KINDS_OF[parameter.name])
        return made, made.address
    if parameter.name == "paramLabel":
        return 0, 0  # A tensor descriptor in one kind of pack, and device memory in the other.
    if parameter.name == "param":
        made = create("kinds.cudnnTensorDescriptor_t")
        return made, made.address
    if annotation in ("int", "DeviceMemory", "CudaHandle"):
        return number, number
    if annotation.startswith("kinds."):
        made = create(annotation)
        return made, made.address
    if annotation.startswith("Sequence[kinds."):
        return [create(annotation[len("Sequence[") : -1]) for _ in range(30)], None
    if parameter.name == "arrayOfElements":
        return [1] * 64, None
    others = {
        "HostArray[int]": [1] * 64,
        "HostMemory": bytearray(64),
        "Struct": {},
        "Any": {},
        "object": number,
    }
    return others.get(annotation, number), number if annotation == "object" else None


def call_checked(name, parameters):
    function = getattr(cudnn, name)
    accepted = inspect.signature(function).parameters.values()
    samples = {item.name: sample(item, number) for number, item in enumerate(accepted, 2)}
    result = function(**{key: value for key, (value, _) in samples.items()})
    assert last_call() == name, (name, last_call())
    assert (result is None) == (inspect.signature(function).return_annotation == "None"), name
    samples.pop("numberToDestroy", None)  # They are destroyed one at a time.
    # The binding has the newest release's parameter names, so places are found there.
    declared = function.__doc__.partition("(")[2].partition(")")[0].replace("[]", "").split(",")
    places = [words.replace("*", " ").split()[-1] for words in declared]
    for key, (value, expected) in samples.items():
        place = places.index(key)
        expected = value if parameters[place][1] in ("float", "double") else expected
        assert expected is None or seen[place] == expected, (name, key)


assert {name for name in dir(cudnn.lib) if name.startswith("cudnn")} == set(prototypes)
del prototypes["cudnnGetVersion"]
for name, parameters in prototypes.items():
    call_raw(name, parameters)
ctypes.c_int.in_dll(fake, "creating").value = 1
for name, parameters in prototypes.items():
    call_checked(name, parameters)
print(len(prototypes))
