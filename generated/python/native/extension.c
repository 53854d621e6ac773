/* SPDX-License-Identifier: MIT */
/* The C side of cudnn_shim._native: the loader, and one small function for each of cuDNN's. */

#include "cudnn_shim.c"

#include <stddef.h>
#include <stdint.h>

#include "types.h"

/* Python names a library by its place here: cffi converts a small integer faster than an address. */
static cudnnShimLibrary *open_libraries[1024];

#define MORE(...) , __VA_ARGS__
#define NO_MORE(...)
#define NO_RESULT
#define CALL(type, name, function, return_word, more, parameters, arguments, failure) \
    static type name(int shim_number more parameters) \
    { \
        shim_library *shim_lib = open_libraries[shim_number]; \
        type(*shim_call) parameters = (type(*) parameters)shim_enter(shim_lib, SHIM_SLOT_##function); \
        if (!shim_call) return failure; \
        return_word shim_call arguments; \
    }
#include "calls.c"

/* DLPack's DLTensor, which starts the unversioned capsule. */
typedef struct {
    void *data;
    int32_t device_type, device_id;
    int32_t rank;
    uint8_t type_code, type_bits;
    uint16_t type_lanes;
    int64_t *shape, *strides;
    uint64_t byte_offset;
} dlpack_tensor;

/* Runs without the GIL. That is safe: the caller holds the capsule, and neither call can raise. */
static int dlpack_address(uintptr_t capsule, uintptr_t *address)
{
    const dlpack_tensor *tensor;
    if (!PyCapsule_IsValid((PyObject *)capsule, "dltensor"))
        return 0;
    tensor = PyCapsule_GetPointer((PyObject *)capsule, "dltensor");
    *address = (uintptr_t)tensor->data + (uintptr_t)tensor->byte_offset;
    return 1;
}

static long long failure_status(int number) { return shim_failure_status(open_libraries[number]); }
