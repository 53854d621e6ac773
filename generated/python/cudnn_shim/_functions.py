# SPDX-License-Identifier: MIT
"""Generated: do not edit. The checked functions; a library binds the first parameter of each."""

# The template lays this file out.
# fmt: off
# ruff: noqa: E501
# mypy: disable-error-code="no-any-return"
from __future__ import annotations

from cudnn_shim import _attributes as attributes
from cudnn_shim import _extents as extents
from cudnn_shim import _guards as guards
from cudnn_shim import _host as host
from cudnn_shim import _kinds as kinds
from cudnn_shim import _labelled as labelled
from cudnn_shim import _memory as pointers
from cudnn_shim import _objects as objects
from cudnn_shim._native import ffi, lib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from cudnn_shim import _enum_types as enums
    from cudnn_shim._binding import Binding
    from cudnn_shim.types import CudaHandle, DeviceMemory, HostArray, HostMemory, Struct


def cudnnActivationBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, activationDesc: kinds.cudnnActivationDescriptor_t,
        alpha: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
    """cudnnStatus_t cudnnActivationBackward(
        cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void *alpha,
        const cudnnTensorDescriptor_t yDesc, const void *y, const cudnnTensorDescriptor_t dyDesc,
        const void *dy, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t dxDesc, void *dx)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnActivationBackward(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        host.scale(binding, alpha, yDesc, "alpha"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, dxDesc, "beta"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc))
    if status:
        raise binding.error("cudnnActivationBackward", status)


def cudnnActivationForward(
        binding: Binding, handle: kinds.cudnnHandle_t, activationDesc: kinds.cudnnActivationDescriptor_t,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnActivationForward(
        cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void *alpha,
        const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnActivationForward(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    if status:
        raise binding.error("cudnnActivationForward", status)


def cudnnAddTensor(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha: float, aDesc: kinds.cudnnTensorDescriptor_t,
        A: DeviceMemory, beta: float, cDesc: kinds.cudnnTensorDescriptor_t, C: DeviceMemory) -> None:
    """cudnnStatus_t cudnnAddTensor(
        cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t aDesc, const void *A,
        const void *beta, const cudnnTensorDescriptor_t cDesc, void *C)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnAddTensor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha, aDesc, "alpha"),
        binding.pointer(aDesc, kinds.cudnnTensorDescriptor_t, "aDesc"),
        extents.device(binding, A, "A", handle, extents.described, aDesc),
        host.scale(binding, beta, cDesc, "beta"),
        binding.pointer(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"),
        extents.device(binding, C, "C", handle, extents.described, cDesc))
    if status:
        raise binding.error("cudnnAddTensor", status)


def cudnnAdvInferVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnAdvInferVersionCheck(void)

    In 8.0.5 to 8.9.7.
    """
    status = lib.cudnnAdvInferVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnAdvInferVersionCheck", status)


def cudnnAdvTrainVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnAdvTrainVersionCheck(void)

    In 8.0.5 to 8.9.7.
    """
    status = lib.cudnnAdvTrainVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnAdvTrainVersionCheck", status)


def cudnnAdvVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnAdvVersionCheck(void)

    In 9.0.0 and later.
    """
    status = lib.cudnnAdvVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnAdvVersionCheck", status)


def cudnnB2BCausalConv1dBackward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weightsProj: DeviceMemory,
        weightsMixer: DeviceMemory, skipBias: DeviceMemory, y: DeviceMemory, dy: DeviceMemory,
        dx: DeviceMemory, dweightsProj: DeviceMemory, dweightsMixer: DeviceMemory, dskipBias: DeviceMemory,
        batch: int, dim: int, seqLen: int, kernelSizeProj: int, kernelSizeMixer: int, dataType: int,
        dwDataType: int) -> None:
    """cudnnStatus_t cudnnB2BCausalConv1dBackward(
        cudaStream_t stream, const void *x, const void *weightsProj, const void *weightsMixer,
        const void *skipBias, const void *y, const void *dy, void *dx, void *dweightsProj,
        void *dweightsMixer, void *dskipBias, int batch, int dim, int seqLen, int kernelSizeProj,
        int kernelSizeMixer, cudnnDataType_t dataType, cudnnDataType_t dwDataType)

    In 9.24.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSizeProj, "kernelSizeProj")
    host.check_integer(kernelSizeMixer, "kernelSizeMixer")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(dwDataType, "dwDataType", "cudnnDataType_t")
    status = lib.cudnnB2BCausalConv1dBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, 3, seqLen),
        extents.device(binding, weightsProj, "weightsProj", None, extents.shaped, dataType, dim, 3, kernelSizeProj),
        extents.device(binding, weightsMixer, "weightsMixer", None, extents.shaped, dataType, dim, kernelSizeMixer),
        extents.device(binding, skipBias, "skipBias", None, extents.shaped, dataType, dim),
        extents.device(binding, y, "y", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dy, "dy", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dx, "dx", None, extents.shaped, dataType, batch, dim, 3, seqLen),
        extents.device(binding, dweightsProj, "dweightsProj", None, extents.shaped, dwDataType, dim, 3, kernelSizeProj),
        extents.device(binding, dweightsMixer, "dweightsMixer", None, extents.shaped, dwDataType, dim, kernelSizeMixer),
        extents.device(binding, dskipBias, "dskipBias", None, extents.shaped, dwDataType, dim), batch, dim,
        seqLen, kernelSizeProj, kernelSizeMixer, dataType, dwDataType)
    if status:
        raise binding.error("cudnnB2BCausalConv1dBackward", status)


def cudnnB2BCausalConv1dForward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weightsProj: DeviceMemory,
        weightsMixer: DeviceMemory, skipBias: DeviceMemory, y: DeviceMemory, yGated: DeviceMemory, batch: int,
        dim: int, seqLen: int, kernelSizeProj: int, kernelSizeMixer: int, dataType: int) -> None:
    """cudnnStatus_t cudnnB2BCausalConv1dForward(
        cudaStream_t stream, const void *x, const void *weightsProj, const void *weightsMixer,
        const void *skipBias, void *y, void *yGated, int batch, int dim, int seqLen,
        int kernelSizeProj, int kernelSizeMixer, cudnnDataType_t dataType)

    In 9.24.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSizeProj, "kernelSizeProj")
    host.check_integer(kernelSizeMixer, "kernelSizeMixer")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    status = lib.cudnnB2BCausalConv1dForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, 3, seqLen),
        extents.device(binding, weightsProj, "weightsProj", None, extents.shaped, dataType, dim, 3, kernelSizeProj),
        extents.device(binding, weightsMixer, "weightsMixer", None, extents.shaped, dataType, dim, kernelSizeMixer),
        extents.device(binding, skipBias, "skipBias", None, extents.shaped, dataType, dim),
        extents.device(binding, y, "y", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, yGated, "yGated", None, extents.shaped, dataType, batch, dim, seqLen), batch,
        dim, seqLen, kernelSizeProj, kernelSizeMixer, dataType)
    if status:
        raise binding.error("cudnnB2BCausalConv1dForward", status)


def cudnnBackendCreateDescriptor(binding: Binding, descriptorType: int) -> kinds.cudnnBackendDescriptor_t:
    """cudnnStatus_t cudnnBackendCreateDescriptor(
        cudnnBackendDescriptorType_t descriptorType, cudnnBackendDescriptor_t *descriptor)

    In 8.0.5 and later. Returns descriptor.
    """
    host.check_integer(descriptorType, "descriptorType", "cudnnBackendDescriptorType_t")
    descriptor = ffi.new("cudnnBackendDescriptor_t *")
    status = lib.cudnnBackendCreateDescriptor(binding.number, descriptorType, descriptor)
    if status:
        raise binding.error("cudnnBackendCreateDescriptor", status)
    return objects.adopt(binding, kinds.cudnnBackendDescriptor_t, descriptor[0], descriptorType)


def cudnnBackendDestroyDescriptor(binding: Binding, descriptor: kinds.cudnnBackendDescriptor_t) -> None:
    """cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor)

    In 8.0.5 and later.
    """
    objects.destroy(binding, [descriptor], kinds.cudnnBackendDescriptor_t, 1, "descriptor")


def cudnnBackendExecute(
        binding: Binding, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
        variantPack: kinds.cudnnBackendDescriptor_t) -> None:
    """cudnnStatus_t cudnnBackendExecute(
        cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
        cudnnBackendDescriptor_t variantPack)

    In 8.0.5 and later.
    """
    guards.plan_and_pack(binding, executionPlan, variantPack)
    guards.memory_of_plan(binding, handle, executionPlan, variantPack)
    status = lib.cudnnBackendExecute(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(executionPlan, kinds.cudnnBackendDescriptor_t, "executionPlan"),
        binding.pointer(variantPack, kinds.cudnnBackendDescriptor_t, "variantPack"))
    if status:
        raise binding.error("cudnnBackendExecute", status)


def cudnnBackendFinalize(binding: Binding, descriptor: kinds.cudnnBackendDescriptor_t) -> None:
    """cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor)

    In 8.0.5 and later.
    """
    guards.ready_to_finalize(binding, descriptor)
    status = lib.cudnnBackendFinalize(
        binding.number, binding.pointer(descriptor, kinds.cudnnBackendDescriptor_t, "descriptor"))
    if status:
        raise binding.error("cudnnBackendFinalize", status)
    guards.note_finalized(binding, descriptor)


def cudnnBackendGetAttribute(
        binding: Binding, descriptor: kinds.cudnnBackendDescriptor_t, attributeName: int, attributeType: int,
        requestedElementCount: int, arrayOfElements: Any = None) -> tuple[int, Any]:
    """cudnnStatus_t cudnnBackendGetAttribute(
        const cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
        cudnnBackendAttributeType_t attributeType, int64_t requestedElementCount,
        int64_t *elementCount, void *arrayOfElements)

    In 8.0.5 and later. Returns elementCount, arrayOfElements.
    """
    host.check_integer(attributeName, "attributeName", "cudnnBackendAttributeName_t")
    host.check_integer(attributeType, "attributeType", "cudnnBackendAttributeType_t")
    host.check_integer(requestedElementCount, "requestedElementCount")
    guards.attribute_values(binding, attributeName, attributeType, arrayOfElements)
    guards.readable(binding, descriptor, attributeName, arrayOfElements)
    elementCount = ffi.new("int64_t *")
    arrayOfElements = attributes.Receiver(binding, attributeType, requestedElementCount, arrayOfElements)
    status = lib.cudnnBackendGetAttribute(
        binding.number, binding.pointer(descriptor, kinds.cudnnBackendDescriptor_t, "descriptor"),
        attributeName, attributeType, requestedElementCount, elementCount, arrayOfElements.buffer)
    if status:
        raise binding.error("cudnnBackendGetAttribute", status)
    return (elementCount[0], arrayOfElements.read(elementCount[0], descriptor))


def cudnnBackendInitialize(binding: Binding, descriptor: kinds.cudnnBackendDescriptor_t) -> None:
    """cudnnStatus_t cudnnBackendInitialize(cudnnBackendDescriptor_t descriptor)

    In 8.0.5 and later. Deprecated.
    """
    status = lib.cudnnBackendInitialize(
        binding.number, binding.pointer(descriptor, kinds.cudnnBackendDescriptor_t, "descriptor"))
    if status:
        raise binding.error("cudnnBackendInitialize", status)


def cudnnBackendPopulateCudaGraph(
        binding: Binding, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
        variantPack: kinds.cudnnBackendDescriptor_t, graph: CudaHandle) -> None:
    """cudnnStatus_t cudnnBackendPopulateCudaGraph(
        cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
        cudnnBackendDescriptor_t variantPack, cudaGraph_t graph)

    In 9.5.0 and later.
    """
    guards.plan_and_pack(binding, executionPlan, variantPack)
    guards.memory_of_plan(binding, handle, executionPlan, variantPack)
    status = lib.cudnnBackendPopulateCudaGraph(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(executionPlan, kinds.cudnnBackendDescriptor_t, "executionPlan"),
        binding.pointer(variantPack, kinds.cudnnBackendDescriptor_t, "variantPack"),
        pointers.cuda_handle(graph, "graph"))
    if status:
        raise binding.error("cudnnBackendPopulateCudaGraph", status)


def cudnnBackendSetAttribute(
        binding: Binding, descriptor: kinds.cudnnBackendDescriptor_t, attributeName: int, attributeType: int,
        elementCount: int, arrayOfElements: object) -> None:
    """cudnnStatus_t cudnnBackendSetAttribute(
        cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
        cudnnBackendAttributeType_t attributeType, int64_t elementCount, const void *arrayOfElements)

    In 8.0.5 and later.
    """
    host.check_integer(attributeName, "attributeName", "cudnnBackendAttributeName_t")
    host.check_integer(attributeType, "attributeType", "cudnnBackendAttributeType_t")
    host.check_integer(elementCount, "elementCount")
    guards.attribute_values(binding, attributeName, attributeType, arrayOfElements)
    guards.settable(binding, attributeName, attributeType, arrayOfElements)
    status = lib.cudnnBackendSetAttribute(
        binding.number, binding.pointer(descriptor, kinds.cudnnBackendDescriptor_t, "descriptor"),
        attributeName, attributeType, elementCount,
        attributes.pack(binding, attributeType, elementCount, arrayOfElements))
    if status:
        raise binding.error("cudnnBackendSetAttribute", status)
    objects.keep(descriptor, attributeName, arrayOfElements)


def cudnnBackendUpdateCudaGraph(
        binding: Binding, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
        variantPack: kinds.cudnnBackendDescriptor_t, graph: CudaHandle) -> None:
    """cudnnStatus_t cudnnBackendUpdateCudaGraph(
        cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
        cudnnBackendDescriptor_t variantPack, cudaGraph_t graph)

    In 9.5.0 and later.
    """
    guards.plan_and_pack(binding, executionPlan, variantPack)
    guards.memory_of_plan(binding, handle, executionPlan, variantPack)
    status = lib.cudnnBackendUpdateCudaGraph(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(executionPlan, kinds.cudnnBackendDescriptor_t, "executionPlan"),
        binding.pointer(variantPack, kinds.cudnnBackendDescriptor_t, "variantPack"),
        pointers.cuda_handle(graph, "graph"))
    if status:
        raise binding.error("cudnnBackendUpdateCudaGraph", status)


def cudnnBatchNormalizationBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, alphaDataDiff: float, betaDataDiff: float,
        alphaParamDiff: float, betaParamDiff: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, dxDesc: kinds.cudnnTensorDescriptor_t,
        dx: DeviceMemory, dBnScaleBiasDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
        dBnScaleResult: DeviceMemory, dBnBiasResult: DeviceMemory, epsilon: float, savedMean: DeviceMemory,
        savedInvVariance: DeviceMemory) -> None:
    """cudnnStatus_t cudnnBatchNormalizationBackward(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alphaDataDiff,
        const void *betaDataDiff, const void *alphaParamDiff, const void *betaParamDiff,
        const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t dyDesc,
        const void *dy, const cudnnTensorDescriptor_t dxDesc, void *dx,
        const cudnnTensorDescriptor_t dBnScaleBiasDesc, const void *bnScale, void *dBnScaleResult,
        void *dBnBiasResult, double epsilon, const void *savedMean, const void *savedInvVariance)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode,
        host.scale(binding, alphaDataDiff, xDesc, "alphaDataDiff"),
        host.scale(binding, betaDataDiff, xDesc, "betaDataDiff"),
        host.scale(binding, alphaParamDiff, xDesc, "alphaParamDiff"),
        host.scale(binding, betaParamDiff, xDesc, "betaParamDiff"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc),
        binding.pointer(dBnScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "dBnScaleBiasDesc"),
        extents.device(binding, bnScale, "bnScale", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, dBnScaleResult, "dBnScaleResult", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, dBnBiasResult, "dBnBiasResult", handle, extents.described, dBnScaleBiasDesc),
        epsilon, extents.device(binding, savedMean, "savedMean", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, savedInvVariance, "savedInvVariance", handle, extents.described, dBnScaleBiasDesc))
    guards.not_null(binding, "cudnnBatchNormalizationBackward", handle)
    status = lib.cudnnBatchNormalizationBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnBatchNormalizationBackward", status)


def cudnnBatchNormalizationBackwardEx(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, bnOps: int, alphaDataDiff: float,
        betaDataDiff: float, alphaParamDiff: float, betaParamDiff: float,
        xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
        yDesc: kinds.cudnnTensorDescriptor_t | None, yData: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dyData: DeviceMemory,
        dzDesc: kinds.cudnnTensorDescriptor_t | None, dzData: DeviceMemory,
        dxDesc: kinds.cudnnTensorDescriptor_t, dxData: DeviceMemory,
        dBnScaleBiasDesc: kinds.cudnnTensorDescriptor_t, bnScaleData: DeviceMemory, bnBiasData: DeviceMemory,
        dBnScaleData: DeviceMemory, dBnBiasData: DeviceMemory, epsilon: float, savedMean: DeviceMemory,
        savedInvVariance: DeviceMemory, activationDesc: kinds.cudnnActivationDescriptor_t | None,
        workSpace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnBatchNormalizationBackwardEx(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
        const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff,
        const void *betaParamDiff, const cudnnTensorDescriptor_t xDesc, const void *xData,
        const cudnnTensorDescriptor_t yDesc, const void *yData, const cudnnTensorDescriptor_t dyDesc,
        const void *dyData, const cudnnTensorDescriptor_t dzDesc, void *dzData,
        const cudnnTensorDescriptor_t dxDesc, void *dxData,
        const cudnnTensorDescriptor_t dBnScaleBiasDesc, const void *bnScaleData,
        const void *bnBiasData, void *dBnScaleData, void *dBnBiasData, double epsilon,
        const void *savedMean, const void *savedInvVariance,
        cudnnActivationDescriptor_t activationDesc, void *workSpace, size_t workSpaceSizeInBytes,
        void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    host.check_integer(bnOps, "bnOps", "cudnnBatchNormOps_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, bnOps,
        host.scale(binding, alphaDataDiff, xDesc, "alphaDataDiff"),
        host.scale(binding, betaDataDiff, xDesc, "betaDataDiff"),
        host.scale(binding, alphaParamDiff, xDesc, "alphaParamDiff"),
        host.scale(binding, betaParamDiff, xDesc, "betaParamDiff"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, xData, "xData", handle, extents.described, xDesc),
        binding.optional(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, yData, "yData", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dyData, "dyData", handle, extents.described, dyDesc),
        binding.optional(dzDesc, kinds.cudnnTensorDescriptor_t, "dzDesc"),
        extents.device(binding, dzData, "dzData", handle, extents.described, dzDesc),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dxData, "dxData", handle, extents.described, dxDesc),
        binding.pointer(dBnScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "dBnScaleBiasDesc"),
        extents.device(binding, bnScaleData, "bnScaleData", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, bnBiasData, "bnBiasData", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, dBnScaleData, "dBnScaleData", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, dBnBiasData, "dBnBiasData", handle, extents.described, dBnScaleBiasDesc),
        epsilon, extents.device(binding, savedMean, "savedMean", handle, extents.described, dBnScaleBiasDesc),
        extents.device(binding, savedInvVariance, "savedInvVariance", handle, extents.described, dBnScaleBiasDesc),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_null(binding, "cudnnBatchNormalizationBackwardEx", handle)
    status = lib.cudnnBatchNormalizationBackwardEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnBatchNormalizationBackwardEx", status)


def cudnnBatchNormalizationForwardInference(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, alpha: float, beta: float,
        xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, yDesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory, bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
        bnBias: DeviceMemory, estimatedMean: DeviceMemory, estimatedVariance: DeviceMemory,
        epsilon: float) -> None:
    """cudnnStatus_t cudnnBatchNormalizationForwardInference(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
        const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t yDesc,
        void *y, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale,
        const void *bnBias, const void *estimatedMean, const void *estimatedVariance, double epsilon)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode,
        host.scale(binding, alpha, xDesc, "alpha"), host.scale(binding, beta, xDesc, "beta"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(bnScaleBiasMeanVarDesc, kinds.cudnnTensorDescriptor_t, "bnScaleBiasMeanVarDesc"),
        extents.device(binding, bnScale, "bnScale", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, bnBias, "bnBias", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, estimatedMean, "estimatedMean", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, estimatedVariance, "estimatedVariance", handle, extents.described, bnScaleBiasMeanVarDesc),
        epsilon)
    guards.not_null(binding, "cudnnBatchNormalizationForwardInference", handle)
    status = lib.cudnnBatchNormalizationForwardInference(binding.number, *passed)
    if status:
        raise binding.error("cudnnBatchNormalizationForwardInference", status)


def cudnnBatchNormalizationForwardTraining(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, alpha: float, beta: float,
        xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, yDesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory, bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
        bnBias: DeviceMemory, exponentialAverageFactor: float, resultRunningMean: DeviceMemory,
        resultRunningVariance: DeviceMemory, epsilon: float, resultSaveMean: DeviceMemory,
        resultSaveInvVariance: DeviceMemory) -> None:
    """cudnnStatus_t cudnnBatchNormalizationForwardTraining(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
        const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t yDesc,
        void *y, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale,
        const void *bnBias, double exponentialAverageFactor, void *resultRunningMean,
        void *resultRunningVariance, double epsilon, void *resultSaveMean,
        void *resultSaveInvVariance)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode,
        host.scale(binding, alpha, xDesc, "alpha"), host.scale(binding, beta, xDesc, "beta"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(bnScaleBiasMeanVarDesc, kinds.cudnnTensorDescriptor_t, "bnScaleBiasMeanVarDesc"),
        extents.device(binding, bnScale, "bnScale", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, bnBias, "bnBias", handle, extents.described, bnScaleBiasMeanVarDesc),
        exponentialAverageFactor,
        extents.device(binding, resultRunningMean, "resultRunningMean", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, resultRunningVariance, "resultRunningVariance", handle, extents.described, bnScaleBiasMeanVarDesc),
        epsilon,
        extents.device(binding, resultSaveMean, "resultSaveMean", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, resultSaveInvVariance, "resultSaveInvVariance", handle, extents.described, bnScaleBiasMeanVarDesc))
    guards.not_null(binding, "cudnnBatchNormalizationForwardTraining", handle)
    status = lib.cudnnBatchNormalizationForwardTraining(binding.number, *passed)
    if status:
        raise binding.error("cudnnBatchNormalizationForwardTraining", status)


def cudnnBatchNormalizationForwardTrainingEx(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, bnOps: int, alpha: float, beta: float,
        xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
        zDesc: kinds.cudnnTensorDescriptor_t | None, zData: DeviceMemory,
        yDesc: kinds.cudnnTensorDescriptor_t, yData: DeviceMemory,
        bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory, bnBias: DeviceMemory,
        exponentialAverageFactor: float, resultRunningMean: DeviceMemory, resultRunningVariance: DeviceMemory,
        epsilon: float, resultSaveMean: DeviceMemory, resultSaveInvVariance: DeviceMemory,
        activationDesc: kinds.cudnnActivationDescriptor_t | None, workspace: DeviceMemory,
        workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps, const void *alpha,
        const void *beta, const cudnnTensorDescriptor_t xDesc, const void *xData,
        const cudnnTensorDescriptor_t zDesc, const void *zData, const cudnnTensorDescriptor_t yDesc,
        void *yData, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale,
        const void *bnBias, double exponentialAverageFactor, void *resultRunningMean,
        void *resultRunningVariance, double epsilon, void *resultSaveMean,
        void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc, void *workspace,
        size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    host.check_integer(bnOps, "bnOps", "cudnnBatchNormOps_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, bnOps,
        host.scale(binding, alpha, xDesc, "alpha"), host.scale(binding, beta, xDesc, "beta"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, xData, "xData", handle, extents.described, xDesc),
        binding.optional(zDesc, kinds.cudnnTensorDescriptor_t, "zDesc"),
        extents.device(binding, zData, "zData", handle, extents.described, zDesc),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, yData, "yData", handle, extents.described, yDesc),
        binding.pointer(bnScaleBiasMeanVarDesc, kinds.cudnnTensorDescriptor_t, "bnScaleBiasMeanVarDesc"),
        extents.device(binding, bnScale, "bnScale", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, bnBias, "bnBias", handle, extents.described, bnScaleBiasMeanVarDesc),
        exponentialAverageFactor,
        extents.device(binding, resultRunningMean, "resultRunningMean", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, resultRunningVariance, "resultRunningVariance", handle, extents.described, bnScaleBiasMeanVarDesc),
        epsilon,
        extents.device(binding, resultSaveMean, "resultSaveMean", handle, extents.described, bnScaleBiasMeanVarDesc),
        extents.device(binding, resultSaveInvVariance, "resultSaveInvVariance", handle, extents.described, bnScaleBiasMeanVarDesc),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_null(binding, "cudnnBatchNormalizationForwardTrainingEx", handle)
    status = lib.cudnnBatchNormalizationForwardTrainingEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnBatchNormalizationForwardTrainingEx", status)


def cudnnBuildRNNDynamic(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        miniBatch: int) -> None:
    """cudnnStatus_t cudnnBuildRNNDynamic(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int miniBatch)

    In 8.0.5 and later.
    """
    host.check_integer(miniBatch, "miniBatch")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), miniBatch)
    guards.not_blank(binding, "cudnnBuildRNNDynamic", rnnDesc)
    status = lib.cudnnBuildRNNDynamic(binding.number, *passed)
    if status:
        raise binding.error("cudnnBuildRNNDynamic", status)


def cudnnCTCLoss(
        binding: Binding, handle: kinds.cudnnHandle_t, probsDesc: kinds.cudnnTensorDescriptor_t,
        probs: DeviceMemory, hostLabels: HostArray[int], hostLabelLengths: HostArray[int],
        hostInputLengths: HostArray[int], costs: DeviceMemory,
        gradientsDesc: kinds.cudnnTensorDescriptor_t | None, gradients: DeviceMemory, algo: int,
        ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, workspace: DeviceMemory,
        workSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnCTCLoss(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t probsDesc, const void *probs,
        const int hostLabels[], const int hostLabelLengths[], const int hostInputLengths[],
        void *costs, const cudnnTensorDescriptor_t gradientsDesc, void *gradients,
        cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc, void *workspace,
        size_t workSpaceSizeInBytes)

    In 7.6.5 and later.
    """
    host.check_integer(algo, "algo", "cudnnCTCLossAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    guards.ctc_lengths(binding, probsDesc, hostLabels, hostLabelLengths, hostInputLengths)
    status = lib.cudnnCTCLoss(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(probsDesc, kinds.cudnnTensorDescriptor_t, "probsDesc"),
        extents.device(binding, probs, "probs", handle, extents.described, probsDesc),
        host.array("int[]", hostLabels, 0, "hostLabels"),
        host.array("int[]", hostLabelLengths, 0, "hostLabelLengths"),
        host.array("int[]", hostInputLengths, 0, "hostInputLengths"),
        extents.device(binding, costs, "costs", handle, extents.ctc_costs, probsDesc),
        binding.optional(gradientsDesc, kinds.cudnnTensorDescriptor_t, "gradientsDesc"),
        extents.device(binding, gradients, "gradients", handle, extents.described, gradientsDesc), algo,
        binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnCTCLoss", status)


def cudnnCTCLoss_v8(
        binding: Binding, handle: kinds.cudnnHandle_t, algo: int, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t,
        probsDesc: kinds.cudnnTensorDescriptor_t, probs: DeviceMemory, labels: DeviceMemory,
        labelLengths: DeviceMemory, inputLengths: DeviceMemory, costs: DeviceMemory,
        gradientsDesc: kinds.cudnnTensorDescriptor_t | None, gradients: DeviceMemory,
        workSpaceSizeInBytes: int, workspace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnCTCLoss_v8(
        cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
        const cudnnTensorDescriptor_t probsDesc, const void *probs, const int labels[],
        const int labelLengths[], const int inputLengths[], void *costs,
        const cudnnTensorDescriptor_t gradientsDesc, void *gradients, size_t workSpaceSizeInBytes,
        void *workspace)

    In 8.0.5 and later.
    """
    host.check_integer(algo, "algo", "cudnnCTCLossAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    status = lib.cudnnCTCLoss_v8(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), algo,
        binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"),
        binding.pointer(probsDesc, kinds.cudnnTensorDescriptor_t, "probsDesc"),
        extents.device(binding, probs, "probs", handle, extents.described, probsDesc),
        extents.device(binding, labels, "labels", handle, extents.integers),
        extents.device(binding, labelLengths, "labelLengths", handle, extents.ctc_lengths, probsDesc),
        extents.device(binding, inputLengths, "inputLengths", handle, extents.ctc_lengths, probsDesc),
        extents.device(binding, costs, "costs", handle, extents.ctc_costs, probsDesc),
        binding.optional(gradientsDesc, kinds.cudnnTensorDescriptor_t, "gradientsDesc"),
        extents.device(binding, gradients, "gradients", handle, extents.described, gradientsDesc),
        workSpaceSizeInBytes,
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes))
    if status:
        raise binding.error("cudnnCTCLoss_v8", status)


def cudnnCausalConv1dBackward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
        dy: DeviceMemory, dx: DeviceMemory, dweight: DeviceMemory, dbias: DeviceMemory, batch: int, dim: int,
        seqLen: int, kernelSize: int, dataType: int, dwDataType: int, activation: int) -> None:
    """cudnnStatus_t cudnnCausalConv1dBackward(
        cudaStream_t stream, const void *x, const void *weight, const void *bias, const void *dy,
        void *dx, void *dweight, void *dbias, int batch, int dim, int seqLen, int kernelSize,
        cudnnDataType_t dataType, cudnnDataType_t dwDataType,
        cudnnCausalConv1dActivation_t activation)

    In 9.22.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(dwDataType, "dwDataType", "cudnnDataType_t")
    host.check_integer(activation, "activation", "cudnnCausalConv1dActivation_t")
    status = lib.cudnnCausalConv1dBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, dim, kernelSize),
        extents.device(binding, bias, "bias", None, extents.shaped, dataType, dim),
        extents.device(binding, dy, "dy", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dx, "dx", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dweight, "dweight", None, extents.shaped, dwDataType, dim, kernelSize),
        extents.device(binding, dbias, "dbias", None, extents.shaped, dwDataType, dim), batch, dim, seqLen,
        kernelSize, dataType, dwDataType, activation)
    if status:
        raise binding.error("cudnnCausalConv1dBackward", status)


def cudnnCausalConv1dForward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
        y: DeviceMemory, batch: int, dim: int, seqLen: int, kernelSize: int, dataType: int,
        activation: int) -> None:
    """cudnnStatus_t cudnnCausalConv1dForward(
        cudaStream_t stream, const void *x, const void *weight, const void *bias, void *y, int batch,
        int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
        cudnnCausalConv1dActivation_t activation)

    In 9.22.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(activation, "activation", "cudnnCausalConv1dActivation_t")
    status = lib.cudnnCausalConv1dForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, dim, kernelSize),
        extents.device(binding, bias, "bias", None, extents.shaped, dataType, dim),
        extents.device(binding, y, "y", None, extents.shaped, dataType, batch, dim, seqLen), batch, dim,
        seqLen, kernelSize, dataType, activation)
    if status:
        raise binding.error("cudnnCausalConv1dForward", status)


def cudnnCausalConv1dNwhBackward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
        dy: DeviceMemory, dx: DeviceMemory, dweight: DeviceMemory, dbias: DeviceMemory, batch: int, dim: int,
        seqLen: int, kernelSize: int, dataType: int, dwDataType: int, activation: int) -> None:
    """cudnnStatus_t cudnnCausalConv1dNwhBackward(
        cudaStream_t stream, const void *x, const void *weight, const void *bias, const void *dy,
        void *dx, void *dweight, void *dbias, int batch, int dim, int seqLen, int kernelSize,
        cudnnDataType_t dataType, cudnnDataType_t dwDataType,
        cudnnCausalConv1dActivation_t activation)

    In 9.24.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(dwDataType, "dwDataType", "cudnnDataType_t")
    host.check_integer(activation, "activation", "cudnnCausalConv1dActivation_t")
    status = lib.cudnnCausalConv1dNwhBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, seqLen, dim),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, kernelSize, dim),
        extents.device(binding, bias, "bias", None, extents.shaped, dataType, dim),
        extents.device(binding, dy, "dy", None, extents.shaped, dataType, batch, seqLen, dim),
        extents.device(binding, dx, "dx", None, extents.shaped, dataType, batch, seqLen, dim),
        extents.device(binding, dweight, "dweight", None, extents.shaped, dwDataType, kernelSize, dim),
        extents.device(binding, dbias, "dbias", None, extents.shaped, dwDataType, dim), batch, dim, seqLen,
        kernelSize, dataType, dwDataType, activation)
    if status:
        raise binding.error("cudnnCausalConv1dNwhBackward", status)


def cudnnCausalConv1dNwhForward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
        y: DeviceMemory, batch: int, dim: int, seqLen: int, kernelSize: int, dataType: int,
        activation: int) -> None:
    """cudnnStatus_t cudnnCausalConv1dNwhForward(
        cudaStream_t stream, const void *x, const void *weight, const void *bias, void *y, int batch,
        int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
        cudnnCausalConv1dActivation_t activation)

    In 9.24.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(activation, "activation", "cudnnCausalConv1dActivation_t")
    status = lib.cudnnCausalConv1dNwhForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, seqLen, dim),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, kernelSize, dim),
        extents.device(binding, bias, "bias", None, extents.shaped, dataType, dim),
        extents.device(binding, y, "y", None, extents.shaped, dataType, batch, seqLen, dim), batch, dim,
        seqLen, kernelSize, dataType, activation)
    if status:
        raise binding.error("cudnnCausalConv1dNwhForward", status)


def cudnnCnnInferVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnCnnInferVersionCheck(void)

    In 8.0.5 to 8.9.7.
    """
    status = lib.cudnnCnnInferVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnCnnInferVersionCheck", status)


def cudnnCnnTrainVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnCnnTrainVersionCheck(void)

    In 8.0.5 to 8.9.7.
    """
    status = lib.cudnnCnnTrainVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnCnnTrainVersionCheck", status)


def cudnnCnnVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnCnnVersionCheck(void)

    In 9.0.0 and later.
    """
    status = lib.cudnnCnnVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnCnnVersionCheck", status)


def cudnnConvolutionBackwardBias(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha: float, dyDesc: kinds.cudnnTensorDescriptor_t,
        dy: DeviceMemory, beta: float, dbDesc: kinds.cudnnTensorDescriptor_t, db: DeviceMemory) -> None:
    """cudnnStatus_t cudnnConvolutionBackwardBias(
        cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t dyDesc, const void *dy,
        const void *beta, const cudnnTensorDescriptor_t dbDesc, void *db)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnConvolutionBackwardBias(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha, dyDesc, "alpha"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        host.scale(binding, beta, dbDesc, "beta"),
        binding.pointer(dbDesc, kinds.cudnnTensorDescriptor_t, "dbDesc"),
        extents.device(binding, db, "db", handle, extents.described, dbDesc))
    if status:
        raise binding.error("cudnnConvolutionBackwardBias", status)


def cudnnConvolutionBackwardData(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha: float, wDesc: kinds.cudnnFilterDescriptor_t,
        w: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory,
        convDesc: kinds.cudnnConvolutionDescriptor_t, algo: int, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t,
        dx: DeviceMemory) -> None:
    """cudnnStatus_t cudnnConvolutionBackwardData(
        cudnnHandle_t handle, const void *alpha, const cudnnFilterDescriptor_t wDesc, const void *w,
        const cudnnTensorDescriptor_t dyDesc, const void *dy,
        const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionBwdDataAlgo_t algo,
        void *workSpace, size_t workSpaceSizeInBytes, const void *beta,
        const cudnnTensorDescriptor_t dxDesc, void *dx)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionBwdDataAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    status = lib.cudnnConvolutionBackwardData(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha, wDesc, "alpha"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), algo,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, host.scale(binding, beta, dxDesc, "beta"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc))
    if status:
        raise binding.error("cudnnConvolutionBackwardData", status)


def cudnnConvolutionBackwardFilter(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory,
        convDesc: kinds.cudnnConvolutionDescriptor_t, algo: int, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, beta: float, dwDesc: kinds.cudnnFilterDescriptor_t,
        dw: DeviceMemory) -> None:
    """cudnnStatus_t cudnnConvolutionBackwardFilter(
        cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnTensorDescriptor_t dyDesc, const void *dy,
        const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionBwdFilterAlgo_t algo,
        void *workSpace, size_t workSpaceSizeInBytes, const void *beta,
        const cudnnFilterDescriptor_t dwDesc, void *dw)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionBwdFilterAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    status = lib.cudnnConvolutionBackwardFilter(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), algo,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, host.scale(binding, beta, dwDesc, "beta"),
        binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"),
        extents.device(binding, dw, "dw", handle, extents.described, dwDesc))
    if status:
        raise binding.error("cudnnConvolutionBackwardFilter", status)


def cudnnConvolutionBiasActivationForward(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha1: float, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
        convDesc: kinds.cudnnConvolutionDescriptor_t, algo: int, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, alpha2: float, zDesc: kinds.cudnnTensorDescriptor_t, z: DeviceMemory,
        biasDesc: kinds.cudnnTensorDescriptor_t, bias: DeviceMemory,
        activationDesc: kinds.cudnnActivationDescriptor_t, yDesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnConvolutionBiasActivationForward(
        cudnnHandle_t handle, const void *alpha1, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnFilterDescriptor_t wDesc, const void *w,
        const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo, void *workSpace,
        size_t workSpaceSizeInBytes, const void *alpha2, const cudnnTensorDescriptor_t zDesc,
        const void *z, const cudnnTensorDescriptor_t biasDesc, const void *bias,
        const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t yDesc,
        void *y)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionFwdAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    status = lib.cudnnConvolutionBiasActivationForward(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha1, xDesc, "alpha1"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), algo,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, host.scale(binding, alpha2, zDesc, "alpha2"),
        binding.pointer(zDesc, kinds.cudnnTensorDescriptor_t, "zDesc"),
        extents.device(binding, z, "z", handle, extents.described, zDesc),
        binding.pointer(biasDesc, kinds.cudnnTensorDescriptor_t, "biasDesc"),
        extents.device(binding, bias, "bias", handle, extents.described, biasDesc),
        binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    if status:
        raise binding.error("cudnnConvolutionBiasActivationForward", status)


def cudnnConvolutionForward(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
        convDesc: kinds.cudnnConvolutionDescriptor_t, algo: int, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, beta: float, yDesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnConvolutionForward(
        cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnFilterDescriptor_t wDesc, const void *w,
        const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo, void *workSpace,
        size_t workSpaceSizeInBytes, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionFwdAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    status = lib.cudnnConvolutionForward(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), algo,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    if status:
        raise binding.error("cudnnConvolutionForward", status)


def cudnnCopyAlgorithmDescriptor(
        binding: Binding, src: kinds.cudnnAlgorithmDescriptor_t,
        dest: kinds.cudnnAlgorithmDescriptor_t) -> None:
    """cudnnStatus_t cudnnCopyAlgorithmDescriptor(
        const cudnnAlgorithmDescriptor_t src, cudnnAlgorithmDescriptor_t dest)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    status = lib.cudnnCopyAlgorithmDescriptor(
        binding.number, binding.pointer(src, kinds.cudnnAlgorithmDescriptor_t, "src"),
        binding.pointer(dest, kinds.cudnnAlgorithmDescriptor_t, "dest"))
    if status:
        raise binding.error("cudnnCopyAlgorithmDescriptor", status)


def cudnnCreate(binding: Binding) -> kinds.cudnnHandle_t:
    """cudnnStatus_t cudnnCreate(cudnnHandle_t *handle)

    In 7.6.5 and later. Returns handle.
    """
    handle = ffi.new("cudnnHandle_t *")
    status = lib.cudnnCreate(binding.number, handle)
    if status:
        raise binding.error("cudnnCreate", status)
    return objects.adopt(binding, kinds.cudnnHandle_t, handle[0])


def cudnnCreateActivationDescriptor(binding: Binding) -> kinds.cudnnActivationDescriptor_t:
    """cudnnStatus_t cudnnCreateActivationDescriptor(cudnnActivationDescriptor_t *activationDesc)

    In 7.6.5 and later. Deprecated. Returns activationDesc.
    """
    activationDesc = ffi.new("cudnnActivationDescriptor_t *")
    status = lib.cudnnCreateActivationDescriptor(binding.number, activationDesc)
    if status:
        raise binding.error("cudnnCreateActivationDescriptor", status)
    return objects.adopt(binding, kinds.cudnnActivationDescriptor_t, activationDesc[0])


def cudnnCreateAlgorithmDescriptor(binding: Binding) -> kinds.cudnnAlgorithmDescriptor_t:
    """cudnnStatus_t cudnnCreateAlgorithmDescriptor(cudnnAlgorithmDescriptor_t *algoDesc)

    In 7.6.5 to 8.9.7. Deprecated. Returns algoDesc.
    """
    algoDesc = ffi.new("cudnnAlgorithmDescriptor_t *")
    status = lib.cudnnCreateAlgorithmDescriptor(binding.number, algoDesc)
    if status:
        raise binding.error("cudnnCreateAlgorithmDescriptor", status)
    return objects.adopt(binding, kinds.cudnnAlgorithmDescriptor_t, algoDesc[0])


def cudnnCreateAlgorithmPerformance(
        binding: Binding, numberToCreate: int) -> list[kinds.cudnnAlgorithmPerformance_t]:
    """cudnnStatus_t cudnnCreateAlgorithmPerformance(
        cudnnAlgorithmPerformance_t *algoPerf, int numberToCreate)

    In 7.6.5 to 8.9.7. Deprecated. Returns algoPerf.
    """
    host.check_integer(numberToCreate, "numberToCreate")
    algoPerf = host.space("cudnnAlgorithmPerformance_t[]", numberToCreate)
    status = lib.cudnnCreateAlgorithmPerformance(binding.number, algoPerf, numberToCreate)
    if status:
        raise binding.error("cudnnCreateAlgorithmPerformance", status)
    return objects.adopt_all(binding, kinds.cudnnAlgorithmPerformance_t, algoPerf, numberToCreate)


def cudnnCreateAttnDescriptor(binding: Binding) -> kinds.cudnnAttnDescriptor_t:
    """cudnnStatus_t cudnnCreateAttnDescriptor(cudnnAttnDescriptor_t *attnDesc)

    In 7.6.5 and later. Deprecated. Returns attnDesc.
    """
    attnDesc = ffi.new("cudnnAttnDescriptor_t *")
    status = lib.cudnnCreateAttnDescriptor(binding.number, attnDesc)
    if status:
        raise binding.error("cudnnCreateAttnDescriptor", status)
    return objects.adopt(binding, kinds.cudnnAttnDescriptor_t, attnDesc[0])


def cudnnCreateCTCLossDescriptor(binding: Binding) -> kinds.cudnnCTCLossDescriptor_t:
    """cudnnStatus_t cudnnCreateCTCLossDescriptor(cudnnCTCLossDescriptor_t *ctcLossDesc)

    In 7.6.5 and later. Returns ctcLossDesc.
    """
    ctcLossDesc = ffi.new("cudnnCTCLossDescriptor_t *")
    status = lib.cudnnCreateCTCLossDescriptor(binding.number, ctcLossDesc)
    if status:
        raise binding.error("cudnnCreateCTCLossDescriptor", status)
    return objects.adopt(binding, kinds.cudnnCTCLossDescriptor_t, ctcLossDesc[0])


def cudnnCreateConvolutionDescriptor(binding: Binding) -> kinds.cudnnConvolutionDescriptor_t:
    """cudnnStatus_t cudnnCreateConvolutionDescriptor(cudnnConvolutionDescriptor_t *convDesc)

    In 7.6.5 and later. Deprecated. Returns convDesc.
    """
    convDesc = ffi.new("cudnnConvolutionDescriptor_t *")
    status = lib.cudnnCreateConvolutionDescriptor(binding.number, convDesc)
    if status:
        raise binding.error("cudnnCreateConvolutionDescriptor", status)
    return objects.adopt(binding, kinds.cudnnConvolutionDescriptor_t, convDesc[0])


def cudnnCreateDropoutDescriptor(binding: Binding) -> kinds.cudnnDropoutDescriptor_t:
    """cudnnStatus_t cudnnCreateDropoutDescriptor(cudnnDropoutDescriptor_t *dropoutDesc)

    In 7.6.5 and later. Returns dropoutDesc.
    """
    dropoutDesc = ffi.new("cudnnDropoutDescriptor_t *")
    status = lib.cudnnCreateDropoutDescriptor(binding.number, dropoutDesc)
    if status:
        raise binding.error("cudnnCreateDropoutDescriptor", status)
    return objects.adopt(binding, kinds.cudnnDropoutDescriptor_t, dropoutDesc[0])


def cudnnCreateFilterDescriptor(binding: Binding) -> kinds.cudnnFilterDescriptor_t:
    """cudnnStatus_t cudnnCreateFilterDescriptor(cudnnFilterDescriptor_t *filterDesc)

    In 7.6.5 and later. Deprecated. Returns filterDesc.
    """
    filterDesc = ffi.new("cudnnFilterDescriptor_t *")
    status = lib.cudnnCreateFilterDescriptor(binding.number, filterDesc)
    if status:
        raise binding.error("cudnnCreateFilterDescriptor", status)
    return objects.adopt(binding, kinds.cudnnFilterDescriptor_t, filterDesc[0])


def cudnnCreateFusedOpsConstParamPack(binding: Binding, ops: int) -> kinds.cudnnFusedOpsConstParamPack_t:
    """cudnnStatus_t cudnnCreateFusedOpsConstParamPack(
        cudnnFusedOpsConstParamPack_t *constPack, cudnnFusedOps_t ops)

    In 7.6.5 and later. Deprecated. Returns constPack.
    """
    host.check_integer(ops, "ops", "cudnnFusedOps_t")
    constPack = ffi.new("cudnnFusedOpsConstParamPack_t *")
    status = lib.cudnnCreateFusedOpsConstParamPack(binding.number, constPack, ops)
    if status:
        raise binding.error("cudnnCreateFusedOpsConstParamPack", status)
    return objects.adopt(binding, kinds.cudnnFusedOpsConstParamPack_t, constPack[0], ops)


def cudnnCreateFusedOpsPlan(binding: Binding, ops: int) -> kinds.cudnnFusedOpsPlan_t:
    """cudnnStatus_t cudnnCreateFusedOpsPlan(cudnnFusedOpsPlan_t *plan, cudnnFusedOps_t ops)

    In 7.6.5 and later. Deprecated. Returns plan.
    """
    host.check_integer(ops, "ops", "cudnnFusedOps_t")
    plan = ffi.new("cudnnFusedOpsPlan_t *")
    status = lib.cudnnCreateFusedOpsPlan(binding.number, plan, ops)
    if status:
        raise binding.error("cudnnCreateFusedOpsPlan", status)
    return objects.adopt(binding, kinds.cudnnFusedOpsPlan_t, plan[0])


def cudnnCreateFusedOpsVariantParamPack(
        binding: Binding, ops: int) -> kinds.cudnnFusedOpsVariantParamPack_t:
    """cudnnStatus_t cudnnCreateFusedOpsVariantParamPack(
        cudnnFusedOpsVariantParamPack_t *varPack, cudnnFusedOps_t ops)

    In 7.6.5 and later. Deprecated. Returns varPack.
    """
    host.check_integer(ops, "ops", "cudnnFusedOps_t")
    varPack = ffi.new("cudnnFusedOpsVariantParamPack_t *")
    status = lib.cudnnCreateFusedOpsVariantParamPack(binding.number, varPack, ops)
    if status:
        raise binding.error("cudnnCreateFusedOpsVariantParamPack", status)
    return objects.adopt(binding, kinds.cudnnFusedOpsVariantParamPack_t, varPack[0])


def cudnnCreateLRNDescriptor(binding: Binding) -> kinds.cudnnLRNDescriptor_t:
    """cudnnStatus_t cudnnCreateLRNDescriptor(cudnnLRNDescriptor_t *normDesc)

    In 7.6.5 and later. Returns normDesc.
    """
    normDesc = ffi.new("cudnnLRNDescriptor_t *")
    status = lib.cudnnCreateLRNDescriptor(binding.number, normDesc)
    if status:
        raise binding.error("cudnnCreateLRNDescriptor", status)
    return objects.adopt(binding, kinds.cudnnLRNDescriptor_t, normDesc[0])


def cudnnCreateOpTensorDescriptor(binding: Binding) -> kinds.cudnnOpTensorDescriptor_t:
    """cudnnStatus_t cudnnCreateOpTensorDescriptor(cudnnOpTensorDescriptor_t *opTensorDesc)

    In 7.6.5 and later. Deprecated. Returns opTensorDesc.
    """
    opTensorDesc = ffi.new("cudnnOpTensorDescriptor_t *")
    status = lib.cudnnCreateOpTensorDescriptor(binding.number, opTensorDesc)
    if status:
        raise binding.error("cudnnCreateOpTensorDescriptor", status)
    return objects.adopt(binding, kinds.cudnnOpTensorDescriptor_t, opTensorDesc[0])


def cudnnCreatePersistentRNNPlan(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, minibatch: int,
        dataType: int) -> kinds.cudnnPersistentRNNPlan_t:
    """cudnnStatus_t cudnnCreatePersistentRNNPlan(
        cudnnRNNDescriptor_t rnnDesc, const int minibatch, const cudnnDataType_t dataType,
        cudnnPersistentRNNPlan_t *plan)

    In 7.6.5 to 8.9.7. Deprecated. Returns plan.
    """
    host.check_integer(minibatch, "minibatch")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    plan = ffi.new("cudnnPersistentRNNPlan_t *")
    passed = (binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), minibatch, dataType, plan)
    guards.not_blank(binding, "cudnnCreatePersistentRNNPlan", rnnDesc)
    status = lib.cudnnCreatePersistentRNNPlan(binding.number, *passed)
    if status:
        raise binding.error("cudnnCreatePersistentRNNPlan", status)
    return objects.adopt(binding, kinds.cudnnPersistentRNNPlan_t, plan[0])


def cudnnCreatePoolingDescriptor(binding: Binding) -> kinds.cudnnPoolingDescriptor_t:
    """cudnnStatus_t cudnnCreatePoolingDescriptor(cudnnPoolingDescriptor_t *poolingDesc)

    In 7.6.5 and later. Deprecated. Returns poolingDesc.
    """
    poolingDesc = ffi.new("cudnnPoolingDescriptor_t *")
    status = lib.cudnnCreatePoolingDescriptor(binding.number, poolingDesc)
    if status:
        raise binding.error("cudnnCreatePoolingDescriptor", status)
    return objects.adopt(binding, kinds.cudnnPoolingDescriptor_t, poolingDesc[0])


def cudnnCreateRNNDataDescriptor(binding: Binding) -> kinds.cudnnRNNDataDescriptor_t:
    """cudnnStatus_t cudnnCreateRNNDataDescriptor(cudnnRNNDataDescriptor_t *rnnDataDesc)

    In 7.6.5 and later. Returns rnnDataDesc.
    """
    rnnDataDesc = ffi.new("cudnnRNNDataDescriptor_t *")
    status = lib.cudnnCreateRNNDataDescriptor(binding.number, rnnDataDesc)
    if status:
        raise binding.error("cudnnCreateRNNDataDescriptor", status)
    return objects.adopt(binding, kinds.cudnnRNNDataDescriptor_t, rnnDataDesc[0])


def cudnnCreateRNNDescriptor(binding: Binding) -> kinds.cudnnRNNDescriptor_t:
    """cudnnStatus_t cudnnCreateRNNDescriptor(cudnnRNNDescriptor_t *rnnDesc)

    In 7.6.5 and later. Returns rnnDesc.
    """
    rnnDesc = ffi.new("cudnnRNNDescriptor_t *")
    status = lib.cudnnCreateRNNDescriptor(binding.number, rnnDesc)
    if status:
        raise binding.error("cudnnCreateRNNDescriptor", status)
    return objects.adopt(binding, kinds.cudnnRNNDescriptor_t, rnnDesc[0])


def cudnnCreateReduceTensorDescriptor(binding: Binding) -> kinds.cudnnReduceTensorDescriptor_t:
    """cudnnStatus_t cudnnCreateReduceTensorDescriptor(cudnnReduceTensorDescriptor_t *reduceTensorDesc)

    In 7.6.5 and later. Deprecated. Returns reduceTensorDesc.
    """
    reduceTensorDesc = ffi.new("cudnnReduceTensorDescriptor_t *")
    status = lib.cudnnCreateReduceTensorDescriptor(binding.number, reduceTensorDesc)
    if status:
        raise binding.error("cudnnCreateReduceTensorDescriptor", status)
    return objects.adopt(binding, kinds.cudnnReduceTensorDescriptor_t, reduceTensorDesc[0])


def cudnnCreateSeqDataDescriptor(binding: Binding) -> kinds.cudnnSeqDataDescriptor_t:
    """cudnnStatus_t cudnnCreateSeqDataDescriptor(cudnnSeqDataDescriptor_t *seqDataDesc)

    In 7.6.5 and later. Deprecated. Returns seqDataDesc.
    """
    seqDataDesc = ffi.new("cudnnSeqDataDescriptor_t *")
    status = lib.cudnnCreateSeqDataDescriptor(binding.number, seqDataDesc)
    if status:
        raise binding.error("cudnnCreateSeqDataDescriptor", status)
    return objects.adopt(binding, kinds.cudnnSeqDataDescriptor_t, seqDataDesc[0])


def cudnnCreateSpatialTransformerDescriptor(
        binding: Binding) -> kinds.cudnnSpatialTransformerDescriptor_t:
    """cudnnStatus_t cudnnCreateSpatialTransformerDescriptor(cudnnSpatialTransformerDescriptor_t *stDesc)

    In 7.6.5 and later. Returns stDesc.
    """
    stDesc = ffi.new("cudnnSpatialTransformerDescriptor_t *")
    status = lib.cudnnCreateSpatialTransformerDescriptor(binding.number, stDesc)
    if status:
        raise binding.error("cudnnCreateSpatialTransformerDescriptor", status)
    return objects.adopt(binding, kinds.cudnnSpatialTransformerDescriptor_t, stDesc[0])


def cudnnCreateTensorDescriptor(binding: Binding) -> kinds.cudnnTensorDescriptor_t:
    """cudnnStatus_t cudnnCreateTensorDescriptor(cudnnTensorDescriptor_t *tensorDesc)

    In 7.6.5 and later. Returns tensorDesc.
    """
    tensorDesc = ffi.new("cudnnTensorDescriptor_t *")
    status = lib.cudnnCreateTensorDescriptor(binding.number, tensorDesc)
    if status:
        raise binding.error("cudnnCreateTensorDescriptor", status)
    return objects.adopt(binding, kinds.cudnnTensorDescriptor_t, tensorDesc[0])


def cudnnCreateTensorTransformDescriptor(binding: Binding) -> kinds.cudnnTensorTransformDescriptor_t:
    """cudnnStatus_t cudnnCreateTensorTransformDescriptor(
        cudnnTensorTransformDescriptor_t *transformDesc)

    In 7.6.5 and later. Deprecated. Returns transformDesc.
    """
    transformDesc = ffi.new("cudnnTensorTransformDescriptor_t *")
    status = lib.cudnnCreateTensorTransformDescriptor(binding.number, transformDesc)
    if status:
        raise binding.error("cudnnCreateTensorTransformDescriptor", status)
    return objects.adopt(binding, kinds.cudnnTensorTransformDescriptor_t, transformDesc[0])


def cudnnDeriveBNTensorDescriptor(
        binding: Binding, derivedBnDesc: kinds.cudnnTensorDescriptor_t, xDesc: kinds.cudnnTensorDescriptor_t,
        mode: int) -> None:
    """cudnnStatus_t cudnnDeriveBNTensorDescriptor(
        cudnnTensorDescriptor_t derivedBnDesc, const cudnnTensorDescriptor_t xDesc,
        cudnnBatchNormMode_t mode)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    status = lib.cudnnDeriveBNTensorDescriptor(
        binding.number, binding.pointer(derivedBnDesc, kinds.cudnnTensorDescriptor_t, "derivedBnDesc"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"), mode)
    if status:
        raise binding.error("cudnnDeriveBNTensorDescriptor", status)


def cudnnDeriveNormTensorDescriptor(
        binding: Binding, derivedNormScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
        derivedNormMeanVarDesc: kinds.cudnnTensorDescriptor_t, xDesc: kinds.cudnnTensorDescriptor_t,
        mode: int, groupCnt: int) -> None:
    """cudnnStatus_t cudnnDeriveNormTensorDescriptor(
        cudnnTensorDescriptor_t derivedNormScaleBiasDesc,
        cudnnTensorDescriptor_t derivedNormMeanVarDesc, const cudnnTensorDescriptor_t xDesc,
        cudnnNormMode_t mode, int groupCnt)

    In 8.0.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(groupCnt, "groupCnt")
    status = lib.cudnnDeriveNormTensorDescriptor(
        binding.number,
        binding.pointer(derivedNormScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "derivedNormScaleBiasDesc"),
        binding.pointer(derivedNormMeanVarDesc, kinds.cudnnTensorDescriptor_t, "derivedNormMeanVarDesc"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"), mode, groupCnt)
    if status:
        raise binding.error("cudnnDeriveNormTensorDescriptor", status)


def cudnnDestroy(binding: Binding, handle: kinds.cudnnHandle_t) -> None:
    """cudnnStatus_t cudnnDestroy(cudnnHandle_t handle)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [handle], kinds.cudnnHandle_t, 1, "handle")


def cudnnDestroyActivationDescriptor(
        binding: Binding, activationDesc: kinds.cudnnActivationDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyActivationDescriptor(cudnnActivationDescriptor_t activationDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [activationDesc], kinds.cudnnActivationDescriptor_t, 1, "activationDesc")


def cudnnDestroyAlgorithmDescriptor(binding: Binding, algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyAlgorithmDescriptor(cudnnAlgorithmDescriptor_t algoDesc)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    objects.destroy(binding, [algoDesc], kinds.cudnnAlgorithmDescriptor_t, 1, "algoDesc")


def cudnnDestroyAlgorithmPerformance(
        binding: Binding, algoPerf: Sequence[kinds.cudnnAlgorithmPerformance_t],
        numberToDestroy: int) -> None:
    """cudnnStatus_t cudnnDestroyAlgorithmPerformance(
        cudnnAlgorithmPerformance_t *algoPerf, int numberToDestroy)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    objects.destroy(binding, algoPerf, kinds.cudnnAlgorithmPerformance_t, numberToDestroy, "algoPerf")


def cudnnDestroyAttnDescriptor(binding: Binding, attnDesc: kinds.cudnnAttnDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyAttnDescriptor(cudnnAttnDescriptor_t attnDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [attnDesc], kinds.cudnnAttnDescriptor_t, 1, "attnDesc")


def cudnnDestroyCTCLossDescriptor(binding: Binding, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyCTCLossDescriptor(cudnnCTCLossDescriptor_t ctcLossDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [ctcLossDesc], kinds.cudnnCTCLossDescriptor_t, 1, "ctcLossDesc")


def cudnnDestroyConvolutionDescriptor(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyConvolutionDescriptor(cudnnConvolutionDescriptor_t convDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [convDesc], kinds.cudnnConvolutionDescriptor_t, 1, "convDesc")


def cudnnDestroyDropoutDescriptor(binding: Binding, dropoutDesc: kinds.cudnnDropoutDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyDropoutDescriptor(cudnnDropoutDescriptor_t dropoutDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [dropoutDesc], kinds.cudnnDropoutDescriptor_t, 1, "dropoutDesc")


def cudnnDestroyFilterDescriptor(binding: Binding, filterDesc: kinds.cudnnFilterDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyFilterDescriptor(cudnnFilterDescriptor_t filterDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [filterDesc], kinds.cudnnFilterDescriptor_t, 1, "filterDesc")


def cudnnDestroyFusedOpsConstParamPack(
        binding: Binding, constPack: kinds.cudnnFusedOpsConstParamPack_t) -> None:
    """cudnnStatus_t cudnnDestroyFusedOpsConstParamPack(cudnnFusedOpsConstParamPack_t constPack)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [constPack], kinds.cudnnFusedOpsConstParamPack_t, 1, "constPack")


def cudnnDestroyFusedOpsPlan(binding: Binding, plan: kinds.cudnnFusedOpsPlan_t) -> None:
    """cudnnStatus_t cudnnDestroyFusedOpsPlan(cudnnFusedOpsPlan_t plan)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [plan], kinds.cudnnFusedOpsPlan_t, 1, "plan")


def cudnnDestroyFusedOpsVariantParamPack(
        binding: Binding, varPack: kinds.cudnnFusedOpsVariantParamPack_t) -> None:
    """cudnnStatus_t cudnnDestroyFusedOpsVariantParamPack(cudnnFusedOpsVariantParamPack_t varPack)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [varPack], kinds.cudnnFusedOpsVariantParamPack_t, 1, "varPack")


def cudnnDestroyLRNDescriptor(binding: Binding, lrnDesc: kinds.cudnnLRNDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyLRNDescriptor(cudnnLRNDescriptor_t lrnDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [lrnDesc], kinds.cudnnLRNDescriptor_t, 1, "lrnDesc")


def cudnnDestroyOpTensorDescriptor(
        binding: Binding, opTensorDesc: kinds.cudnnOpTensorDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyOpTensorDescriptor(cudnnOpTensorDescriptor_t opTensorDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [opTensorDesc], kinds.cudnnOpTensorDescriptor_t, 1, "opTensorDesc")


def cudnnDestroyPersistentRNNPlan(binding: Binding, plan: kinds.cudnnPersistentRNNPlan_t) -> None:
    """cudnnStatus_t cudnnDestroyPersistentRNNPlan(cudnnPersistentRNNPlan_t plan)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    objects.destroy(binding, [plan], kinds.cudnnPersistentRNNPlan_t, 1, "plan")


def cudnnDestroyPoolingDescriptor(binding: Binding, poolingDesc: kinds.cudnnPoolingDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyPoolingDescriptor(cudnnPoolingDescriptor_t poolingDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [poolingDesc], kinds.cudnnPoolingDescriptor_t, 1, "poolingDesc")


def cudnnDestroyRNNDataDescriptor(binding: Binding, rnnDataDesc: kinds.cudnnRNNDataDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyRNNDataDescriptor(cudnnRNNDataDescriptor_t rnnDataDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [rnnDataDesc], kinds.cudnnRNNDataDescriptor_t, 1, "rnnDataDesc")


def cudnnDestroyRNNDescriptor(binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyRNNDescriptor(cudnnRNNDescriptor_t rnnDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [rnnDesc], kinds.cudnnRNNDescriptor_t, 1, "rnnDesc")


def cudnnDestroyReduceTensorDescriptor(
        binding: Binding, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduceTensorDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [reduceTensorDesc], kinds.cudnnReduceTensorDescriptor_t, 1, "reduceTensorDesc")


def cudnnDestroySeqDataDescriptor(binding: Binding, seqDataDesc: kinds.cudnnSeqDataDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroySeqDataDescriptor(cudnnSeqDataDescriptor_t seqDataDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [seqDataDesc], kinds.cudnnSeqDataDescriptor_t, 1, "seqDataDesc")


def cudnnDestroySpatialTransformerDescriptor(
        binding: Binding, stDesc: kinds.cudnnSpatialTransformerDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroySpatialTransformerDescriptor(cudnnSpatialTransformerDescriptor_t stDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [stDesc], kinds.cudnnSpatialTransformerDescriptor_t, 1, "stDesc")


def cudnnDestroyTensorDescriptor(binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyTensorDescriptor(cudnnTensorDescriptor_t tensorDesc)

    In 7.6.5 and later.
    """
    objects.destroy(binding, [tensorDesc], kinds.cudnnTensorDescriptor_t, 1, "tensorDesc")


def cudnnDestroyTensorTransformDescriptor(
        binding: Binding, transformDesc: kinds.cudnnTensorTransformDescriptor_t) -> None:
    """cudnnStatus_t cudnnDestroyTensorTransformDescriptor(
        cudnnTensorTransformDescriptor_t transformDesc)

    In 7.6.5 and later. Deprecated.
    """
    objects.destroy(binding, [transformDesc], kinds.cudnnTensorTransformDescriptor_t, 1, "transformDesc")


def cudnnDivisiveNormalizationBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t, mode: int,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, means: DeviceMemory,
        dy: DeviceMemory, temp: DeviceMemory, temp2: DeviceMemory, beta: float,
        dXdMeansDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory, dMeans: DeviceMemory) -> None:
    """cudnnStatus_t cudnnDivisiveNormalizationBackward(
        cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
        const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *means,
        const void *dy, void *temp, void *temp2, const void *beta,
        const cudnnTensorDescriptor_t dXdMeansDesc, void *dx, void *dMeans)

    In 7.6.5 and later.
    """
    host.check_integer(mode, "mode", "cudnnDivNormMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(normDesc, kinds.cudnnLRNDescriptor_t, "normDesc"), mode,
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        extents.device(binding, means, "means", handle, extents.described, xDesc),
        extents.device(binding, dy, "dy", handle, extents.described, xDesc),
        extents.device(binding, temp, "temp", handle, extents.described, xDesc),
        extents.device(binding, temp2, "temp2", handle, extents.described, xDesc),
        host.scale(binding, beta, dXdMeansDesc, "beta"),
        binding.pointer(dXdMeansDesc, kinds.cudnnTensorDescriptor_t, "dXdMeansDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dXdMeansDesc),
        extents.device(binding, dMeans, "dMeans", handle, extents.described, dXdMeansDesc))
    guards.not_null(binding, "cudnnDivisiveNormalizationBackward", handle)
    status = lib.cudnnDivisiveNormalizationBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnDivisiveNormalizationBackward", status)


def cudnnDivisiveNormalizationForward(
        binding: Binding, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t, mode: int,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, means: DeviceMemory,
        temp: DeviceMemory, temp2: DeviceMemory, beta: float, yDesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnDivisiveNormalizationForward(
        cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
        const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *means,
        void *temp, void *temp2, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later.
    """
    host.check_integer(mode, "mode", "cudnnDivNormMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(normDesc, kinds.cudnnLRNDescriptor_t, "normDesc"), mode,
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        extents.device(binding, means, "means", handle, extents.described, xDesc),
        extents.device(binding, temp, "temp", handle, extents.described, xDesc),
        extents.device(binding, temp2, "temp2", handle, extents.described, xDesc),
        host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    guards.not_null(binding, "cudnnDivisiveNormalizationForward", handle)
    status = lib.cudnnDivisiveNormalizationForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnDivisiveNormalizationForward", status)


def cudnnDropoutBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, dropoutDesc: kinds.cudnnDropoutDescriptor_t,
        dydesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, dxdesc: kinds.cudnnTensorDescriptor_t,
        dx: DeviceMemory, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnDropoutBackward(
        cudnnHandle_t handle, const cudnnDropoutDescriptor_t dropoutDesc,
        const cudnnTensorDescriptor_t dydesc, const void *dy, const cudnnTensorDescriptor_t dxdesc,
        void *dx, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 and later.
    """
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"),
        binding.pointer(dydesc, kinds.cudnnTensorDescriptor_t, "dydesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dydesc),
        binding.pointer(dxdesc, kinds.cudnnTensorDescriptor_t, "dxdesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxdesc),
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.have_dimensions(binding, "cudnnDropoutBackward", dydesc, dxdesc)
    status = lib.cudnnDropoutBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnDropoutBackward", status)


def cudnnDropoutForward(
        binding: Binding, handle: kinds.cudnnHandle_t, dropoutDesc: kinds.cudnnDropoutDescriptor_t,
        xdesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, ydesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnDropoutForward(
        cudnnHandle_t handle, const cudnnDropoutDescriptor_t dropoutDesc,
        const cudnnTensorDescriptor_t xdesc, const void *x, const cudnnTensorDescriptor_t ydesc,
        void *y, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 and later.
    """
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"),
        binding.pointer(xdesc, kinds.cudnnTensorDescriptor_t, "xdesc"),
        extents.device(binding, x, "x", handle, extents.described, xdesc),
        binding.pointer(ydesc, kinds.cudnnTensorDescriptor_t, "ydesc"),
        extents.device(binding, y, "y", handle, extents.described, ydesc),
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.have_dimensions(binding, "cudnnDropoutForward", xdesc, ydesc)
    status = lib.cudnnDropoutForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnDropoutForward", status)


def cudnnDropoutGetReserveSpaceSize(binding: Binding, xdesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnDropoutGetReserveSpaceSize(cudnnTensorDescriptor_t xdesc, size_t *sizeInBytes)

    In 7.6.5 and later. Returns sizeInBytes.
    """
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnDropoutGetReserveSpaceSize(
        binding.number, binding.pointer(xdesc, kinds.cudnnTensorDescriptor_t, "xdesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnDropoutGetReserveSpaceSize", status)
    return sizeInBytes[0]


def cudnnDropoutGetStatesSize(binding: Binding, handle: kinds.cudnnHandle_t) -> int:
    """cudnnStatus_t cudnnDropoutGetStatesSize(cudnnHandle_t handle, size_t *sizeInBytes)

    In 7.6.5 and later. Returns sizeInBytes.
    """
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnDropoutGetStatesSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), sizeInBytes)
    if status:
        raise binding.error("cudnnDropoutGetStatesSize", status)
    return sizeInBytes[0]


def cudnnFFTCausalConv1dBackward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, dy: DeviceMemory,
        dx: DeviceMemory, dweight: DeviceMemory, batch: int, dim: int, seqLen: int, kernelSize: int,
        dataType: int) -> None:
    """cudnnStatus_t cudnnFFTCausalConv1dBackward(
        cudaStream_t stream, const void *x, const void *weight, const void *dy, void *dx,
        void *dweight, int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType)

    In 9.26.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    status = lib.cudnnFFTCausalConv1dBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, dim, kernelSize),
        extents.device(binding, dy, "dy", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dx, "dx", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dweight, "dweight", None, extents.shaped, dataType, dim, kernelSize), batch,
        dim, seqLen, kernelSize, dataType)
    if status:
        raise binding.error("cudnnFFTCausalConv1dBackward", status)


def cudnnFFTCausalConv1dForward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, y: DeviceMemory,
        batch: int, dim: int, seqLen: int, kernelSize: int, dataType: int) -> None:
    """cudnnStatus_t cudnnFFTCausalConv1dForward(
        cudaStream_t stream, const void *x, const void *weight, void *y, int batch, int dim,
        int seqLen, int kernelSize, cudnnDataType_t dataType)

    In 9.26.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    status = lib.cudnnFFTCausalConv1dForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, dim, kernelSize),
        extents.device(binding, y, "y", None, extents.shaped, dataType, batch, dim, seqLen), batch, dim,
        seqLen, kernelSize, dataType)
    if status:
        raise binding.error("cudnnFFTCausalConv1dForward", status)


def cudnnFindConvolutionBackwardDataAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t,
        dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dxDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
        cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t dxDesc, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionBwdDataAlgoPerf_t *perfResults)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionBwdDataAlgoPerf_t[]", requestedAlgoCount)
    status = lib.cudnnFindConvolutionBackwardDataAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"), requestedAlgoCount,
        returnedAlgoCount, perfResults)
    if status:
        raise binding.error("cudnnFindConvolutionBackwardDataAlgorithm", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionBwdDataAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnFindConvolutionBackwardDataAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory, requestedAlgoCount: int,
        workSpace: DeviceMemory, workSpaceSizeInBytes: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
        cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc, const void *w,
        const cudnnTensorDescriptor_t dyDesc, const void *dy,
        const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t dxDesc, void *dx,
        const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionBwdDataAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionBwdDataAlgoPerf_t[]", requestedAlgoCount)
    status = lib.cudnnFindConvolutionBackwardDataAlgorithmEx(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc), requestedAlgoCount,
        returnedAlgoCount, perfResults,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnFindConvolutionBackwardDataAlgorithmEx", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionBwdDataAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnFindConvolutionBackwardFilterAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
        dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dwDesc: kinds.cudnnFilterDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnFilterDescriptor_t dwDesc, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionBwdFilterAlgoPerf_t *perfResults)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionBwdFilterAlgoPerf_t[]", requestedAlgoCount)
    status = lib.cudnnFindConvolutionBackwardFilterAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"), requestedAlgoCount,
        returnedAlgoCount, perfResults)
    if status:
        raise binding.error("cudnnFindConvolutionBackwardFilterAlgorithm", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionBwdFilterAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnFindConvolutionBackwardFilterAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dwDesc: kinds.cudnnFilterDescriptor_t, dw: DeviceMemory, requestedAlgoCount: int,
        workSpace: DeviceMemory, workSpaceSizeInBytes: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnTensorDescriptor_t dyDesc, const void *y,
        const cudnnConvolutionDescriptor_t convDesc, const cudnnFilterDescriptor_t dwDesc, void *dw,
        const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionBwdFilterAlgoPerf_t *perfResults, void *workSpace,
        size_t workSpaceSizeInBytes)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionBwdFilterAlgoPerf_t[]", requestedAlgoCount)
    status = lib.cudnnFindConvolutionBackwardFilterAlgorithmEx(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, y, "y", handle, extents.described, dyDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"),
        extents.device(binding, dw, "dw", handle, extents.described, dwDesc), requestedAlgoCount,
        returnedAlgoCount, perfResults,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnFindConvolutionBackwardFilterAlgorithmEx", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionBwdFilterAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnFindConvolutionForwardAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
        wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        yDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
        const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t yDesc, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionFwdAlgoPerf_t *perfResults)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionFwdAlgoPerf_t[]", requestedAlgoCount)
    status = lib.cudnnFindConvolutionForwardAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"), requestedAlgoCount, returnedAlgoCount,
        perfResults)
    if status:
        raise binding.error("cudnnFindConvolutionForwardAlgorithm", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionFwdAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnFindConvolutionForwardAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, convDesc: kinds.cudnnConvolutionDescriptor_t,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory, requestedAlgoCount: int,
        workSpace: DeviceMemory, workSpaceSizeInBytes: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnFilterDescriptor_t wDesc, const void *w,
        const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t yDesc, void *y,
        const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionFwdAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionFwdAlgoPerf_t[]", requestedAlgoCount)
    status = lib.cudnnFindConvolutionForwardAlgorithmEx(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc), requestedAlgoCount,
        returnedAlgoCount, perfResults,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnFindConvolutionForwardAlgorithmEx", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionFwdAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnFindRNNBackwardDataAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
        dyDesc: Sequence[kinds.cudnnTensorDescriptor_t], dy: DeviceMemory,
        dhyDesc: kinds.cudnnTensorDescriptor_t | None, dhy: DeviceMemory,
        dcyDesc: kinds.cudnnTensorDescriptor_t | None, dcy: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, hxDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
        dxDesc: Sequence[kinds.cudnnTensorDescriptor_t], dx: DeviceMemory,
        dhxDesc: kinds.cudnnTensorDescriptor_t | None, dhx: DeviceMemory,
        dcxDesc: kinds.cudnnTensorDescriptor_t | None, dcx: DeviceMemory, findIntensity: float,
        requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
        workspace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int) -> int:
    """cudnnStatus_t cudnnFindRNNBackwardDataAlgorithmEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *yDesc, const void *y, const cudnnTensorDescriptor_t *dyDesc,
        const void *dy, const cudnnTensorDescriptor_t dhyDesc, const void *dhy,
        const cudnnTensorDescriptor_t dcyDesc, const void *dcy, const cudnnFilterDescriptor_t wDesc,
        const void *w, const cudnnTensorDescriptor_t hxDesc, const void *hx,
        const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnTensorDescriptor_t *dxDesc,
        void *dx, const cudnnTensorDescriptor_t dhxDesc, void *dhx,
        const cudnnTensorDescriptor_t dcxDesc, void *dcx, const float findIntensity,
        const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnAlgorithmPerformance_t *perfResults, void *workspace, size_t workSpaceSizeInBytes,
        void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        objects.array(binding, dyDesc, kinds.cudnnTensorDescriptor_t, seqLength, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.time_steps, dyDesc, seqLength),
        binding.optional(dhyDesc, kinds.cudnnTensorDescriptor_t, "dhyDesc"),
        extents.device(binding, dhy, "dhy", handle, extents.described, dhyDesc),
        binding.optional(dcyDesc, kinds.cudnnTensorDescriptor_t, "dcyDesc"),
        extents.device(binding, dcy, "dcy", handle, extents.described, dcyDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        objects.array(binding, dxDesc, kinds.cudnnTensorDescriptor_t, seqLength, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.time_steps, dxDesc, seqLength),
        binding.optional(dhxDesc, kinds.cudnnTensorDescriptor_t, "dhxDesc"),
        extents.device(binding, dhx, "dhx", handle, extents.described, dhxDesc),
        binding.optional(dcxDesc, kinds.cudnnTensorDescriptor_t, "dcxDesc"),
        extents.device(binding, dcx, "dcx", handle, extents.described, dcxDesc), findIntensity,
        requestedAlgoCount, returnedAlgoCount,
        objects.array(binding, perfResults, kinds.cudnnAlgorithmPerformance_t, requestedAlgoCount, "perfResults"),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnFindRNNBackwardDataAlgorithmEx", rnnDesc)
    status = lib.cudnnFindRNNBackwardDataAlgorithmEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnFindRNNBackwardDataAlgorithmEx", status)
    return returnedAlgoCount[0]


def cudnnFindRNNBackwardWeightsAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
        hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
        yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory, findIntensity: float,
        requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
        workspace: DeviceMemory, workSpaceSizeInBytes: int, dwDesc: kinds.cudnnFilterDescriptor_t,
        dw: DeviceMemory, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> int:
    """cudnnStatus_t cudnnFindRNNBackwardWeightsAlgorithmEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t *yDesc, const void *y,
        const float findIntensity, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnAlgorithmPerformance_t *perfResults, const void *workspace, size_t workSpaceSizeInBytes,
        const cudnnFilterDescriptor_t dwDesc, void *dw, const void *reserveSpace,
        size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"),
        extents.device(binding, x, "x", handle, extents.time_steps, xDesc, seqLength),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength), findIntensity,
        requestedAlgoCount, returnedAlgoCount,
        objects.array(binding, perfResults, kinds.cudnnAlgorithmPerformance_t, requestedAlgoCount, "perfResults"),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"),
        extents.device(binding, dw, "dw", handle, extents.described, dwDesc),
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnFindRNNBackwardWeightsAlgorithmEx", rnnDesc)
    status = lib.cudnnFindRNNBackwardWeightsAlgorithmEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnFindRNNBackwardWeightsAlgorithmEx", status)
    return returnedAlgoCount[0]


def cudnnFindRNNForwardInferenceAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
        hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
        cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t,
        w: DeviceMemory, yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
        hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
        cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, findIntensity: float,
        requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
        workspace: DeviceMemory, workSpaceSizeInBytes: int) -> int:
    """cudnnStatus_t cudnnFindRNNForwardInferenceAlgorithmEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
        const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
        void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
        void *cy, const float findIntensity, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnAlgorithmPerformance_t *perfResults, void *workspace, size_t workSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"),
        extents.device(binding, x, "x", handle, extents.time_steps, xDesc, seqLength),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        binding.optional(hyDesc, kinds.cudnnTensorDescriptor_t, "hyDesc"),
        extents.device(binding, hy, "hy", handle, extents.described, hyDesc),
        binding.optional(cyDesc, kinds.cudnnTensorDescriptor_t, "cyDesc"),
        extents.device(binding, cy, "cy", handle, extents.described, cyDesc), findIntensity,
        requestedAlgoCount, returnedAlgoCount,
        objects.array(binding, perfResults, kinds.cudnnAlgorithmPerformance_t, requestedAlgoCount, "perfResults"),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnFindRNNForwardInferenceAlgorithmEx", rnnDesc)
    status = lib.cudnnFindRNNForwardInferenceAlgorithmEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnFindRNNForwardInferenceAlgorithmEx", status)
    return returnedAlgoCount[0]


def cudnnFindRNNForwardTrainingAlgorithmEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
        hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
        cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t,
        w: DeviceMemory, yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
        hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
        cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, findIntensity: float,
        requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
        workspace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int) -> int:
    """cudnnStatus_t cudnnFindRNNForwardTrainingAlgorithmEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
        const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
        void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
        void *cy, const float findIntensity, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnAlgorithmPerformance_t *perfResults, void *workspace, size_t workSpaceSizeInBytes,
        void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    returnedAlgoCount = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"),
        extents.device(binding, x, "x", handle, extents.time_steps, xDesc, seqLength),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        binding.optional(hyDesc, kinds.cudnnTensorDescriptor_t, "hyDesc"),
        extents.device(binding, hy, "hy", handle, extents.described, hyDesc),
        binding.optional(cyDesc, kinds.cudnnTensorDescriptor_t, "cyDesc"),
        extents.device(binding, cy, "cy", handle, extents.described, cyDesc), findIntensity,
        requestedAlgoCount, returnedAlgoCount,
        objects.array(binding, perfResults, kinds.cudnnAlgorithmPerformance_t, requestedAlgoCount, "perfResults"),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnFindRNNForwardTrainingAlgorithmEx", rnnDesc)
    status = lib.cudnnFindRNNForwardTrainingAlgorithmEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnFindRNNForwardTrainingAlgorithmEx", status)
    return returnedAlgoCount[0]


def cudnnFusedOpsExecute(
        binding: Binding, handle: kinds.cudnnHandle_t, plan: kinds.cudnnFusedOpsPlan_t,
        varPack: kinds.cudnnFusedOpsVariantParamPack_t) -> None:
    """cudnnStatus_t cudnnFusedOpsExecute(
        cudnnHandle_t handle, const cudnnFusedOpsPlan_t plan, cudnnFusedOpsVariantParamPack_t varPack)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnFusedOpsExecute(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(plan, kinds.cudnnFusedOpsPlan_t, "plan"),
        binding.pointer(varPack, kinds.cudnnFusedOpsVariantParamPack_t, "varPack"))
    if status:
        raise binding.error("cudnnFusedOpsExecute", status)


def cudnnGetActivationDescriptor(
        binding: Binding,
        activationDesc: kinds.cudnnActivationDescriptor_t) -> tuple[enums.cudnnActivationMode_t, enums.cudnnNanPropagation_t, float]:
    """cudnnStatus_t cudnnGetActivationDescriptor(
        const cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t *mode,
        cudnnNanPropagation_t *reluNanOpt, double *coef)

    In 7.6.5 and later. Deprecated. Returns mode, reluNanOpt, coef.
    """
    mode = ffi.new("cudnnActivationMode_t *")
    reluNanOpt = ffi.new("cudnnNanPropagation_t *")
    coef = ffi.new("double *")
    status = lib.cudnnGetActivationDescriptor(
        binding.number, binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        mode, reluNanOpt, coef)
    if status:
        raise binding.error("cudnnGetActivationDescriptor", status)
    return (
        binding.member("cudnnActivationMode_t", mode[0]),
        binding.member("cudnnNanPropagation_t", reluNanOpt[0]), coef[0])


def cudnnGetActivationDescriptorSwishBeta(
        binding: Binding, activationDesc: kinds.cudnnActivationDescriptor_t) -> float:
    """cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(
        cudnnActivationDescriptor_t activationDesc, double *swish_beta)

    In 8.2.1 and later. Deprecated. Returns swish_beta.
    """
    swish_beta = ffi.new("double *")
    status = lib.cudnnGetActivationDescriptorSwishBeta(
        binding.number, binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        swish_beta)
    if status:
        raise binding.error("cudnnGetActivationDescriptorSwishBeta", status)
    return swish_beta[0]


def cudnnGetAlgorithmDescriptor(binding: Binding, algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> Any:
    """cudnnStatus_t cudnnGetAlgorithmDescriptor(
        const cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t *algorithm)

    In 7.6.5 to 8.9.7. Deprecated. Returns algorithm.
    """
    algorithm = ffi.new("cudnnAlgorithm_t *")
    status = lib.cudnnGetAlgorithmDescriptor(
        binding.number, binding.pointer(algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"), algorithm)
    if status:
        raise binding.error("cudnnGetAlgorithmDescriptor", status)
    return algorithm[0]


def cudnnGetAlgorithmPerformance(
        binding: Binding,
        algoPerf: kinds.cudnnAlgorithmPerformance_t) -> tuple[kinds.cudnnAlgorithmDescriptor_t | None, enums.cudnnStatus_t, float, int]:
    """cudnnStatus_t cudnnGetAlgorithmPerformance(
        const cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t *algoDesc,
        cudnnStatus_t *status, float *time, size_t *memory)

    In 7.6.5 to 8.9.7. Deprecated. Returns algoDesc, status, time, memory.
    """
    algoDesc = ffi.new("cudnnAlgorithmDescriptor_t *")
    status = ffi.new("cudnnStatus_t *")
    time = ffi.new("float *")
    memory = ffi.new("size_t *")
    status_ = lib.cudnnGetAlgorithmPerformance(
        binding.number, binding.pointer(algoPerf, kinds.cudnnAlgorithmPerformance_t, "algoPerf"), algoDesc,
        status, time, memory)
    if status_:
        raise binding.error("cudnnGetAlgorithmPerformance", status_)
    return (
        objects.borrow(binding, kinds.cudnnAlgorithmDescriptor_t, algoDesc[0], algoPerf),
        binding.member("cudnnStatus_t", status[0]), time[0], memory[0])


def cudnnGetAlgorithmSpaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetAlgorithmSpaceSize(
        cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, size_t *algoSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns algoSpaceSizeInBytes.
    """
    algoSpaceSizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetAlgorithmSpaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"), algoSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnGetAlgorithmSpaceSize", status)
    return algoSpaceSizeInBytes[0]


def cudnnGetAttnDescriptor(
        binding: Binding,
        attnDesc: kinds.cudnnAttnDescriptor_t) -> tuple[int, int, float, enums.cudnnDataType_t, enums.cudnnDataType_t, enums.cudnnMathType_t, kinds.cudnnDropoutDescriptor_t | None, kinds.cudnnDropoutDescriptor_t | None, int, int, int, int, int, int, int, int, int, int, int]:
    """cudnnStatus_t cudnnGetAttnDescriptor(
        cudnnAttnDescriptor_t attnDesc, unsigned int *attnMode, int *nHeads, double *smScaler,
        cudnnDataType_t *dataType, cudnnDataType_t *computePrec, cudnnMathType_t *mathType,
        cudnnDropoutDescriptor_t *attnDropoutDesc, cudnnDropoutDescriptor_t *postDropoutDesc,
        int *qSize, int *kSize, int *vSize, int *qProjSize, int *kProjSize, int *vProjSize,
        int *oProjSize, int *qoMaxSeqLength, int *kvMaxSeqLength, int *maxBatchSize, int *maxBeamSize)

    In 7.6.5 and later. Deprecated. Returns attnMode, nHeads, smScaler, dataType, computePrec,
    mathType, attnDropoutDesc, postDropoutDesc, qSize, kSize, vSize, qProjSize, kProjSize, vProjSize,
    oProjSize, qoMaxSeqLength, kvMaxSeqLength, maxBatchSize, maxBeamSize.
    """
    attnMode = ffi.new("unsigned int *")
    nHeads = ffi.new("int *")
    smScaler = ffi.new("double *")
    dataType = ffi.new("cudnnDataType_t *")
    computePrec = ffi.new("cudnnDataType_t *")
    mathType = ffi.new("cudnnMathType_t *")
    attnDropoutDesc = ffi.new("cudnnDropoutDescriptor_t *")
    postDropoutDesc = ffi.new("cudnnDropoutDescriptor_t *")
    qSize = ffi.new("int *")
    kSize = ffi.new("int *")
    vSize = ffi.new("int *")
    qProjSize = ffi.new("int *")
    kProjSize = ffi.new("int *")
    vProjSize = ffi.new("int *")
    oProjSize = ffi.new("int *")
    qoMaxSeqLength = ffi.new("int *")
    kvMaxSeqLength = ffi.new("int *")
    maxBatchSize = ffi.new("int *")
    maxBeamSize = ffi.new("int *")
    status = lib.cudnnGetAttnDescriptor(
        binding.number, binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"), attnMode, nHeads,
        smScaler, dataType, computePrec, mathType, attnDropoutDesc, postDropoutDesc, qSize, kSize, vSize,
        qProjSize, kProjSize, vProjSize, oProjSize, qoMaxSeqLength, kvMaxSeqLength, maxBatchSize, maxBeamSize)
    if status:
        raise binding.error("cudnnGetAttnDescriptor", status)
    return (
        attnMode[0], nHeads[0], smScaler[0], binding.member("cudnnDataType_t", dataType[0]),
        binding.member("cudnnDataType_t", computePrec[0]), binding.member("cudnnMathType_t", mathType[0]),
        objects.borrow(binding, kinds.cudnnDropoutDescriptor_t, attnDropoutDesc[0], attnDesc),
        objects.borrow(binding, kinds.cudnnDropoutDescriptor_t, postDropoutDesc[0], attnDesc), qSize[0],
        kSize[0], vSize[0], qProjSize[0], kProjSize[0], vProjSize[0], oProjSize[0], qoMaxSeqLength[0],
        kvMaxSeqLength[0], maxBatchSize[0], maxBeamSize[0])


def cudnnGetBatchNormalizationBackwardExWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, bnOps: int,
        xDesc: kinds.cudnnTensorDescriptor_t, yDesc: kinds.cudnnTensorDescriptor_t | None,
        dyDesc: kinds.cudnnTensorDescriptor_t, dzDesc: kinds.cudnnTensorDescriptor_t | None,
        dxDesc: kinds.cudnnTensorDescriptor_t, dBnScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
        activationDesc: kinds.cudnnActivationDescriptor_t | None) -> int:
    """cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
        const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t yDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnTensorDescriptor_t dzDesc,
        const cudnnTensorDescriptor_t dxDesc, const cudnnTensorDescriptor_t dBnScaleBiasDesc,
        const cudnnActivationDescriptor_t activationDesc, size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    host.check_integer(bnOps, "bnOps", "cudnnBatchNormOps_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetBatchNormalizationBackwardExWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, bnOps,
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.optional(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.optional(dzDesc, kinds.cudnnTensorDescriptor_t, "dzDesc"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        binding.pointer(dBnScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "dBnScaleBiasDesc"),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetBatchNormalizationBackwardExWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, bnOps: int,
        xDesc: kinds.cudnnTensorDescriptor_t, zDesc: kinds.cudnnTensorDescriptor_t | None,
        yDesc: kinds.cudnnTensorDescriptor_t, bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t,
        activationDesc: kinds.cudnnActivationDescriptor_t | None) -> int:
    """cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
        const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t zDesc,
        const cudnnTensorDescriptor_t yDesc, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc,
        const cudnnActivationDescriptor_t activationDesc, size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    host.check_integer(bnOps, "bnOps", "cudnnBatchNormOps_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, bnOps,
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.optional(zDesc, kinds.cudnnTensorDescriptor_t, "zDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        binding.pointer(bnScaleBiasMeanVarDesc, kinds.cudnnTensorDescriptor_t, "bnScaleBiasMeanVarDesc"),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, bnOps: int,
        activationDesc: kinds.cudnnActivationDescriptor_t | None,
        xDesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
        cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
        const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t xDesc,
        size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(mode, "mode", "cudnnBatchNormMode_t")
    host.check_integer(bnOps, "bnOps", "cudnnBatchNormOps_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, bnOps,
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetBatchNormalizationTrainingExReserveSpaceSize", status)
    return sizeInBytes[0]


def cudnnGetCTCLossDescriptor(
        binding: Binding, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> enums.cudnnDataType_t:
    """cudnnStatus_t cudnnGetCTCLossDescriptor(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType)

    In 7.6.5 and later. Deprecated. Returns compType.
    """
    compType = ffi.new("cudnnDataType_t *")
    status = lib.cudnnGetCTCLossDescriptor(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType)
    if status:
        raise binding.error("cudnnGetCTCLossDescriptor", status)
    return binding.member("cudnnDataType_t", compType[0])


def cudnnGetCTCLossDescriptorEx(
        binding: Binding,
        ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnLossNormalizationMode_t, enums.cudnnNanPropagation_t]:
    """cudnnStatus_t cudnnGetCTCLossDescriptorEx(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
        cudnnLossNormalizationMode_t *normMode, cudnnNanPropagation_t *gradMode)

    In 7.6.5 and later. Deprecated. Returns compType, normMode, gradMode.
    """
    compType = ffi.new("cudnnDataType_t *")
    normMode = ffi.new("cudnnLossNormalizationMode_t *")
    gradMode = ffi.new("cudnnNanPropagation_t *")
    status = lib.cudnnGetCTCLossDescriptorEx(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType,
        normMode, gradMode)
    if status:
        raise binding.error("cudnnGetCTCLossDescriptorEx", status)
    return (
        binding.member("cudnnDataType_t", compType[0]),
        binding.member("cudnnLossNormalizationMode_t", normMode[0]),
        binding.member("cudnnNanPropagation_t", gradMode[0]))


def cudnnGetCTCLossDescriptor_v8(
        binding: Binding,
        ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnLossNormalizationMode_t, enums.cudnnNanPropagation_t, int]:
    """cudnnStatus_t cudnnGetCTCLossDescriptor_v8(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
        cudnnLossNormalizationMode_t *normMode, cudnnNanPropagation_t *gradMode, int *maxLabelLength)

    In 8.0.5 and later. Deprecated. Returns compType, normMode, gradMode, maxLabelLength.
    """
    compType = ffi.new("cudnnDataType_t *")
    normMode = ffi.new("cudnnLossNormalizationMode_t *")
    gradMode = ffi.new("cudnnNanPropagation_t *")
    maxLabelLength = ffi.new("int *")
    status = lib.cudnnGetCTCLossDescriptor_v8(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType,
        normMode, gradMode, maxLabelLength)
    if status:
        raise binding.error("cudnnGetCTCLossDescriptor_v8", status)
    return (
        binding.member("cudnnDataType_t", compType[0]),
        binding.member("cudnnLossNormalizationMode_t", normMode[0]),
        binding.member("cudnnNanPropagation_t", gradMode[0]), maxLabelLength[0])


def cudnnGetCTCLossDescriptor_v9(
        binding: Binding,
        ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnLossNormalizationMode_t, enums.cudnnCTCGradMode_t, int]:
    """cudnnStatus_t cudnnGetCTCLossDescriptor_v9(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
        cudnnLossNormalizationMode_t *normMode, cudnnCTCGradMode_t *ctcGradMode, int *maxLabelLength)

    In 9.0.0 and later. Returns compType, normMode, ctcGradMode, maxLabelLength.
    """
    compType = ffi.new("cudnnDataType_t *")
    normMode = ffi.new("cudnnLossNormalizationMode_t *")
    ctcGradMode = ffi.new("cudnnCTCGradMode_t *")
    maxLabelLength = ffi.new("int *")
    status = lib.cudnnGetCTCLossDescriptor_v9(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType,
        normMode, ctcGradMode, maxLabelLength)
    if status:
        raise binding.error("cudnnGetCTCLossDescriptor_v9", status)
    return (
        binding.member("cudnnDataType_t", compType[0]),
        binding.member("cudnnLossNormalizationMode_t", normMode[0]),
        binding.member("cudnnCTCGradMode_t", ctcGradMode[0]), maxLabelLength[0])


def cudnnGetCTCLossWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, probsDesc: kinds.cudnnTensorDescriptor_t,
        gradientsDesc: kinds.cudnnTensorDescriptor_t | None, labels: HostArray[int],
        labelLengths: HostArray[int], inputLengths: HostArray[int], algo: int,
        ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetCTCLossWorkspaceSize(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t probsDesc,
        const cudnnTensorDescriptor_t gradientsDesc, const int *labels, const int *labelLengths,
        const int *inputLengths, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
        size_t *sizeInBytes)

    In 7.6.5 and later. Returns sizeInBytes.
    """
    host.check_integer(algo, "algo", "cudnnCTCLossAlgo_t")
    guards.ctc_lengths(binding, probsDesc, labels, labelLengths, inputLengths)
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetCTCLossWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(probsDesc, kinds.cudnnTensorDescriptor_t, "probsDesc"),
        binding.optional(gradientsDesc, kinds.cudnnTensorDescriptor_t, "gradientsDesc"),
        host.array("int[]", labels, 0, "labels"), host.array("int[]", labelLengths, 0, "labelLengths"),
        host.array("int[]", inputLengths, 0, "inputLengths"), algo,
        binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetCTCLossWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetCTCLossWorkspaceSize_v8(
        binding: Binding, handle: kinds.cudnnHandle_t, algo: int, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t,
        probsDesc: kinds.cudnnTensorDescriptor_t, gradientsDesc: kinds.cudnnTensorDescriptor_t | None) -> int:
    """cudnnStatus_t cudnnGetCTCLossWorkspaceSize_v8(
        cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
        const cudnnTensorDescriptor_t probsDesc, const cudnnTensorDescriptor_t gradientsDesc,
        size_t *sizeInBytes)

    In 8.0.5 and later. Returns sizeInBytes.
    """
    host.check_integer(algo, "algo", "cudnnCTCLossAlgo_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetCTCLossWorkspaceSize_v8(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), algo,
        binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"),
        binding.pointer(probsDesc, kinds.cudnnTensorDescriptor_t, "probsDesc"),
        binding.optional(gradientsDesc, kinds.cudnnTensorDescriptor_t, "gradientsDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetCTCLossWorkspaceSize_v8", status)
    return sizeInBytes[0]


def cudnnGetCallback(binding: Binding) -> tuple[int, int, Any]:
    """cudnnStatus_t cudnnGetCallback(unsigned int *mask, void **udata, cudnnCallback_t *fptr)

    In 7.6.5 and later. Returns mask, udata, fptr.
    """
    mask = ffi.new("unsigned int *")
    udata = ffi.new("void **")
    fptr = ffi.new("cudnnCallback_t *")
    status = lib.cudnnGetCallback(binding.number, mask, udata, fptr)
    if status:
        raise binding.error("cudnnGetCallback", status)
    return (mask[0], pointers.number(udata[0]), fptr[0] or None)


def cudnnGetConvolution2dDescriptor(
        binding: Binding,
        convDesc: kinds.cudnnConvolutionDescriptor_t) -> tuple[int, int, int, int, int, int, enums.cudnnConvolutionMode_t, enums.cudnnDataType_t]:
    """cudnnStatus_t cudnnGetConvolution2dDescriptor(
        const cudnnConvolutionDescriptor_t convDesc, int *pad_h, int *pad_w, int *u, int *v,
        int *dilation_h, int *dilation_w, cudnnConvolutionMode_t *mode, cudnnDataType_t *computeType)

    In 7.6.5 and later. Deprecated. Returns pad_h, pad_w, u, v, dilation_h, dilation_w, mode,
    computeType.
    """
    pad_h = ffi.new("int *")
    pad_w = ffi.new("int *")
    u = ffi.new("int *")
    v = ffi.new("int *")
    dilation_h = ffi.new("int *")
    dilation_w = ffi.new("int *")
    mode = ffi.new("cudnnConvolutionMode_t *")
    computeType = ffi.new("cudnnDataType_t *")
    status = lib.cudnnGetConvolution2dDescriptor(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), pad_h,
        pad_w, u, v, dilation_h, dilation_w, mode, computeType)
    if status:
        raise binding.error("cudnnGetConvolution2dDescriptor", status)
    return (
        pad_h[0], pad_w[0], u[0], v[0], dilation_h[0], dilation_w[0],
        binding.member("cudnnConvolutionMode_t", mode[0]), binding.member("cudnnDataType_t", computeType[0]))


def cudnnGetConvolution2dForwardOutputDim(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t,
        inputTensorDesc: kinds.cudnnTensorDescriptor_t,
        filterDesc: kinds.cudnnFilterDescriptor_t) -> tuple[int, int, int, int]:
    """cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
        const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t inputTensorDesc,
        const cudnnFilterDescriptor_t filterDesc, int *n, int *c, int *h, int *w)

    In 7.6.5 and later. Deprecated. Returns n, c, h, w.
    """
    n = ffi.new("int *")
    c = ffi.new("int *")
    h = ffi.new("int *")
    w = ffi.new("int *")
    passed = (
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(inputTensorDesc, kinds.cudnnTensorDescriptor_t, "inputTensorDesc"),
        binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), n, c, h, w)
    guards.convolution_is_set(binding, "cudnnGetConvolution2dForwardOutputDim", convDesc)
    guards.have_dimensions(binding, "cudnnGetConvolution2dForwardOutputDim", inputTensorDesc, filterDesc)
    status = lib.cudnnGetConvolution2dForwardOutputDim(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetConvolution2dForwardOutputDim", status)
    return (n[0], c[0], h[0], w[0])


def cudnnGetConvolutionBackwardDataAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t,
        dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dxDesc: kinds.cudnnTensorDescriptor_t, preference: int,
        memoryLimitInBytes: int) -> enums.cudnnConvolutionBwdDataAlgo_t:
    """cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm(
        cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t dxDesc, cudnnConvolutionBwdDataPreference_t preference,
        size_t memoryLimitInBytes, cudnnConvolutionBwdDataAlgo_t *algo)

    In 7.6.5. Returns algo.
    """
    host.check_integer(preference, "preference", "cudnnConvolutionBwdDataPreference_t")
    host.check_integer(memoryLimitInBytes, "memoryLimitInBytes")
    algo = ffi.new("cudnnConvolutionBwdDataAlgo_t *")
    status = lib.cudnnGetConvolutionBackwardDataAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"), preference, memoryLimitInBytes,
        algo)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardDataAlgorithm", status)
    return binding.member("cudnnConvolutionBwdDataAlgo_t", algo[0])


def cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
        binding: Binding, handle: kinds.cudnnHandle_t) -> int:
    """cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(cudnnHandle_t handle, int *count)

    In 7.6.5 and later. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    status = lib.cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), count)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardDataAlgorithmMaxCount", status)
    return count[0]


def cudnnGetConvolutionBackwardDataAlgorithm_v7(
        binding: Binding, handle: kinds.cudnnHandle_t, filterDesc: kinds.cudnnFilterDescriptor_t,
        diffDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        gradDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
        cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
        const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t gradDesc, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionBwdDataAlgoPerf_t *perfResults)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionBwdDataAlgoPerf_t[]", requestedAlgoCount)
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"),
        binding.pointer(diffDesc, kinds.cudnnTensorDescriptor_t, "diffDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(gradDesc, kinds.cudnnTensorDescriptor_t, "gradDesc"), requestedAlgoCount,
        returnedAlgoCount, perfResults)
    guards.not_null(binding, "cudnnGetConvolutionBackwardDataAlgorithm_v7", handle)
    status = lib.cudnnGetConvolutionBackwardDataAlgorithm_v7(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardDataAlgorithm_v7", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionBwdDataAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnGetConvolutionBackwardDataWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t,
        dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dxDesc: kinds.cudnnTensorDescriptor_t, algo: int) -> int:
    """cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
        cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t dxDesc, cudnnConvolutionBwdDataAlgo_t algo, size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionBwdDataAlgo_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetConvolutionBackwardDataWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"), algo, sizeInBytes)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardDataWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetConvolutionBackwardFilterAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
        dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        dwDesc: kinds.cudnnFilterDescriptor_t, preference: int,
        memoryLimitInBytes: int) -> enums.cudnnConvolutionBwdFilterAlgo_t:
    """cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnFilterDescriptor_t dwDesc, cudnnConvolutionBwdFilterPreference_t preference,
        size_t memoryLimitInBytes, cudnnConvolutionBwdFilterAlgo_t *algo)

    In 7.6.5. Returns algo.
    """
    host.check_integer(preference, "preference", "cudnnConvolutionBwdFilterPreference_t")
    host.check_integer(memoryLimitInBytes, "memoryLimitInBytes")
    algo = ffi.new("cudnnConvolutionBwdFilterAlgo_t *")
    status = lib.cudnnGetConvolutionBackwardFilterAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"), preference, memoryLimitInBytes,
        algo)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardFilterAlgorithm", status)
    return binding.member("cudnnConvolutionBwdFilterAlgo_t", algo[0])


def cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
        binding: Binding, handle: kinds.cudnnHandle_t) -> int:
    """cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(cudnnHandle_t handle, int *count)

    In 7.6.5 and later. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    status = lib.cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), count)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardFilterAlgorithmMaxCount", status)
    return count[0]


def cudnnGetConvolutionBackwardFilterAlgorithm_v7(
        binding: Binding, handle: kinds.cudnnHandle_t, srcDesc: kinds.cudnnTensorDescriptor_t,
        diffDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        gradDesc: kinds.cudnnFilterDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t srcDesc,
        const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnFilterDescriptor_t gradDesc, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionBwdFilterAlgoPerf_t *perfResults)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionBwdFilterAlgoPerf_t[]", requestedAlgoCount)
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(srcDesc, kinds.cudnnTensorDescriptor_t, "srcDesc"),
        binding.pointer(diffDesc, kinds.cudnnTensorDescriptor_t, "diffDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(gradDesc, kinds.cudnnFilterDescriptor_t, "gradDesc"), requestedAlgoCount,
        returnedAlgoCount, perfResults)
    guards.not_null(binding, "cudnnGetConvolutionBackwardFilterAlgorithm_v7", handle)
    status = lib.cudnnGetConvolutionBackwardFilterAlgorithm_v7(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardFilterAlgorithm_v7", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionBwdFilterAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnGetConvolutionBackwardFilterWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
        dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        gradDesc: kinds.cudnnFilterDescriptor_t, algo: int) -> int:
    """cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnFilterDescriptor_t gradDesc, cudnnConvolutionBwdFilterAlgo_t algo,
        size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionBwdFilterAlgo_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetConvolutionBackwardFilterWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(gradDesc, kinds.cudnnFilterDescriptor_t, "gradDesc"), algo, sizeInBytes)
    if status:
        raise binding.error("cudnnGetConvolutionBackwardFilterWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetConvolutionForwardAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
        wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        yDesc: kinds.cudnnTensorDescriptor_t, preference: int,
        memoryLimitInBytes: int) -> enums.cudnnConvolutionFwdAlgo_t:
    """cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
        const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdPreference_t preference,
        size_t memoryLimitInBytes, cudnnConvolutionFwdAlgo_t *algo)

    In 7.6.5. Returns algo.
    """
    host.check_integer(preference, "preference", "cudnnConvolutionFwdPreference_t")
    host.check_integer(memoryLimitInBytes, "memoryLimitInBytes")
    algo = ffi.new("cudnnConvolutionFwdAlgo_t *")
    status = lib.cudnnGetConvolutionForwardAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"), preference, memoryLimitInBytes, algo)
    if status:
        raise binding.error("cudnnGetConvolutionForwardAlgorithm", status)
    return binding.member("cudnnConvolutionFwdAlgo_t", algo[0])


def cudnnGetConvolutionForwardAlgorithmMaxCount(binding: Binding, handle: kinds.cudnnHandle_t) -> int:
    """cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(cudnnHandle_t handle, int *count)

    In 7.6.5 and later. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    status = lib.cudnnGetConvolutionForwardAlgorithmMaxCount(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), count)
    if status:
        raise binding.error("cudnnGetConvolutionForwardAlgorithmMaxCount", status)
    return count[0]


def cudnnGetConvolutionForwardAlgorithm_v7(
        binding: Binding, handle: kinds.cudnnHandle_t, srcDesc: kinds.cudnnTensorDescriptor_t,
        filterDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        destDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
    """cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t srcDesc,
        const cudnnFilterDescriptor_t filterDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t destDesc, const int requestedAlgoCount, int *returnedAlgoCount,
        cudnnConvolutionFwdAlgoPerf_t *perfResults)

    In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
    """
    host.check_integer(requestedAlgoCount, "requestedAlgoCount")
    returnedAlgoCount = ffi.new("int *")
    perfResults = host.space("cudnnConvolutionFwdAlgoPerf_t[]", requestedAlgoCount)
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(srcDesc, kinds.cudnnTensorDescriptor_t, "srcDesc"),
        binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(destDesc, kinds.cudnnTensorDescriptor_t, "destDesc"), requestedAlgoCount,
        returnedAlgoCount, perfResults)
    guards.not_null(binding, "cudnnGetConvolutionForwardAlgorithm_v7", handle)
    status = lib.cudnnGetConvolutionForwardAlgorithm_v7(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetConvolutionForwardAlgorithm_v7", status)
    return (
        returnedAlgoCount[0],
        host.records(binding, "cudnnConvolutionFwdAlgoPerf_t", host.read(perfResults, requestedAlgoCount, returnedAlgoCount[0])))


def cudnnGetConvolutionForwardWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
        wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        yDesc: kinds.cudnnTensorDescriptor_t, algo: int) -> int:
    """cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
        const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdAlgo_t algo, size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(algo, "algo", "cudnnConvolutionFwdAlgo_t")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetConvolutionForwardWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"), algo, sizeInBytes)
    if status:
        raise binding.error("cudnnGetConvolutionForwardWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetConvolutionGroupCount(binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetConvolutionGroupCount(
        cudnnConvolutionDescriptor_t convDesc, int *groupCount)

    In 7.6.5 and later. Deprecated. Returns groupCount.
    """
    groupCount = ffi.new("int *")
    status = lib.cudnnGetConvolutionGroupCount(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), groupCount)
    if status:
        raise binding.error("cudnnGetConvolutionGroupCount", status)
    return groupCount[0]


def cudnnGetConvolutionMathType(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t) -> enums.cudnnMathType_t:
    """cudnnStatus_t cudnnGetConvolutionMathType(
        cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t *mathType)

    In 7.6.5 and later. Deprecated. Returns mathType.
    """
    mathType = ffi.new("cudnnMathType_t *")
    status = lib.cudnnGetConvolutionMathType(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), mathType)
    if status:
        raise binding.error("cudnnGetConvolutionMathType", status)
    return binding.member("cudnnMathType_t", mathType[0])


def cudnnGetConvolutionNdDescriptor(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t,
        arrayLengthRequested: int) -> tuple[int, list[int], list[int], list[int], enums.cudnnConvolutionMode_t, enums.cudnnDataType_t]:
    """cudnnStatus_t cudnnGetConvolutionNdDescriptor(
        const cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested, int *arrayLength,
        int padA[], int strideA[], int dilationA[], cudnnConvolutionMode_t *mode,
        cudnnDataType_t *computeType)

    In 7.6.5 and later. Deprecated. Returns arrayLength, padA, strideA, dilationA, mode, computeType.
    """
    host.check_integer(arrayLengthRequested, "arrayLengthRequested")
    arrayLength = ffi.new("int *")
    padA = host.space("int[]", arrayLengthRequested)
    strideA = host.space("int[]", arrayLengthRequested)
    dilationA = host.space("int[]", arrayLengthRequested)
    mode = ffi.new("cudnnConvolutionMode_t *")
    computeType = ffi.new("cudnnDataType_t *")
    status = lib.cudnnGetConvolutionNdDescriptor(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        arrayLengthRequested, arrayLength, padA, strideA, dilationA, mode, computeType)
    if status:
        raise binding.error("cudnnGetConvolutionNdDescriptor", status)
    return (
        arrayLength[0], host.read(padA, arrayLengthRequested, arrayLength[0]),
        host.read(strideA, arrayLengthRequested, arrayLength[0]),
        host.read(dilationA, arrayLengthRequested, arrayLength[0]),
        binding.member("cudnnConvolutionMode_t", mode[0]), binding.member("cudnnDataType_t", computeType[0]))


def cudnnGetConvolutionNdForwardOutputDim(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t,
        inputTensorDesc: kinds.cudnnTensorDescriptor_t, filterDesc: kinds.cudnnFilterDescriptor_t,
        nbDims: int) -> list[int]:
    """cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
        const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t inputTensorDesc,
        const cudnnFilterDescriptor_t filterDesc, int nbDims, int tensorOuputDimA[])

    In 7.6.5 and later. Deprecated. Returns tensorOuputDimA.
    """
    host.check_integer(nbDims, "nbDims")
    tensorOuputDimA = host.space("int[]", nbDims)
    passed = (
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(inputTensorDesc, kinds.cudnnTensorDescriptor_t, "inputTensorDesc"),
        binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), nbDims, tensorOuputDimA)
    guards.convolution_is_set(binding, "cudnnGetConvolutionNdForwardOutputDim", convDesc)
    guards.have_dimensions(binding, "cudnnGetConvolutionNdForwardOutputDim", inputTensorDesc, filterDesc)
    status = lib.cudnnGetConvolutionNdForwardOutputDim(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetConvolutionNdForwardOutputDim", status)
    return host.read(tensorOuputDimA, nbDims)


def cudnnGetConvolutionReorderType(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t) -> enums.cudnnReorderType_t:
    """cudnnStatus_t cudnnGetConvolutionReorderType(
        cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t *reorderType)

    In 7.6.5 and later. Deprecated. Returns reorderType.
    """
    reorderType = ffi.new("cudnnReorderType_t *")
    status = lib.cudnnGetConvolutionReorderType(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        reorderType)
    if status:
        raise binding.error("cudnnGetConvolutionReorderType", status)
    return binding.member("cudnnReorderType_t", reorderType[0])


def cudnnGetCudartVersion(binding: Binding) -> int:
    """size_t cudnnGetCudartVersion(void)

    In 7.6.5 and later.
    """
    binding.require("cudnnGetCudartVersion")
    result = lib.cudnnGetCudartVersion(binding.number)
    return result


def cudnnGetDropoutDescriptor(
        binding: Binding, dropoutDesc: kinds.cudnnDropoutDescriptor_t,
        handle: kinds.cudnnHandle_t) -> tuple[float, int, int]:
    """cudnnStatus_t cudnnGetDropoutDescriptor(
        cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float *dropout, void **states,
        unsigned long long *seed)

    In 7.6.5 and later. Returns dropout, states, seed.
    """
    dropout = ffi.new("float *")
    states = ffi.new("void **")
    seed = ffi.new("unsigned long long *")
    status = lib.cudnnGetDropoutDescriptor(
        binding.number, binding.pointer(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"),
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), dropout, states, seed)
    if status:
        raise binding.error("cudnnGetDropoutDescriptor", status)
    return (dropout[0], pointers.number(states[0]), seed[0])


def cudnnGetErrorString(binding: Binding, status: int) -> str:
    """const char *cudnnGetErrorString(cudnnStatus_t status)

    In 7.6.5 and later.
    """
    binding.require("cudnnGetErrorString")
    host.check_integer(status, "status", "cudnnStatus_t")
    result = lib.cudnnGetErrorString(binding.number, status)
    return host.text(result)


def cudnnGetExecutionPlanWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
        variantPack: kinds.cudnnBackendDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetExecutionPlanWorkspaceSize(
        cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
        cudnnBackendDescriptor_t variantPack, size_t *workspaceSizeInBytes)

    In 9.23.0 and later. Returns workspaceSizeInBytes.
    """
    guards.plan_and_pack(binding, executionPlan, variantPack)
    workspaceSizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetExecutionPlanWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(executionPlan, kinds.cudnnBackendDescriptor_t, "executionPlan"),
        binding.pointer(variantPack, kinds.cudnnBackendDescriptor_t, "variantPack"), workspaceSizeInBytes)
    if status:
        raise binding.error("cudnnGetExecutionPlanWorkspaceSize", status)
    return workspaceSizeInBytes[0]


def cudnnGetFilter4dDescriptor(
        binding: Binding,
        filterDesc: kinds.cudnnFilterDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnTensorFormat_t, int, int, int, int]:
    """cudnnStatus_t cudnnGetFilter4dDescriptor(
        const cudnnFilterDescriptor_t filterDesc, cudnnDataType_t *dataType,
        cudnnTensorFormat_t *format, int *k, int *c, int *h, int *w)

    In 7.6.5 and later. Deprecated. Returns dataType, format, k, c, h, w.
    """
    dataType = ffi.new("cudnnDataType_t *")
    format = ffi.new("cudnnTensorFormat_t *")
    k = ffi.new("int *")
    c = ffi.new("int *")
    h = ffi.new("int *")
    w = ffi.new("int *")
    status = lib.cudnnGetFilter4dDescriptor(
        binding.number, binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), dataType,
        format, k, c, h, w)
    if status:
        raise binding.error("cudnnGetFilter4dDescriptor", status)
    return (
        binding.member("cudnnDataType_t", dataType[0]), binding.member("cudnnTensorFormat_t", format[0]),
        k[0], c[0], h[0], w[0])


def cudnnGetFilterNdDescriptor(
        binding: Binding, filterDesc: kinds.cudnnFilterDescriptor_t,
        nbDimsRequested: int) -> tuple[enums.cudnnDataType_t, enums.cudnnTensorFormat_t, int, list[int]]:
    """cudnnStatus_t cudnnGetFilterNdDescriptor(
        const cudnnFilterDescriptor_t filterDesc, int nbDimsRequested, cudnnDataType_t *dataType,
        cudnnTensorFormat_t *format, int *nbDims, int filterDimA[])

    In 7.6.5 and later. Deprecated. Returns dataType, format, nbDims, filterDimA.
    """
    host.check_integer(nbDimsRequested, "nbDimsRequested")
    dataType = ffi.new("cudnnDataType_t *")
    format = ffi.new("cudnnTensorFormat_t *")
    nbDims = ffi.new("int *")
    filterDimA = host.space("int[]", nbDimsRequested)
    status = lib.cudnnGetFilterNdDescriptor(
        binding.number, binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"),
        nbDimsRequested, dataType, format, nbDims, filterDimA)
    if status:
        raise binding.error("cudnnGetFilterNdDescriptor", status)
    return (
        binding.member("cudnnDataType_t", dataType[0]), binding.member("cudnnTensorFormat_t", format[0]),
        nbDims[0], host.read(filterDimA, nbDimsRequested, nbDims[0]))


def cudnnGetFilterSizeInBytes(binding: Binding, filterDesc: kinds.cudnnFilterDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetFilterSizeInBytes(const cudnnFilterDescriptor_t filterDesc, size_t *size)

    In 7.6.5 and later. Deprecated. Returns size.
    """
    size = ffi.new("size_t *")
    status = lib.cudnnGetFilterSizeInBytes(
        binding.number, binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), size)
    if status:
        raise binding.error("cudnnGetFilterSizeInBytes", status)
    return size[0]


def cudnnGetFoldedConvBackwardDataDescriptors(
        binding: Binding, handle: kinds.cudnnHandle_t, filterDesc: kinds.cudnnFilterDescriptor_t,
        diffDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        gradDesc: kinds.cudnnTensorDescriptor_t, transformFormat: int,
        foldedFilterDesc: kinds.cudnnFilterDescriptor_t, paddedDiffDesc: kinds.cudnnTensorDescriptor_t,
        foldedConvDesc: kinds.cudnnConvolutionDescriptor_t, foldedGradDesc: kinds.cudnnTensorDescriptor_t,
        filterFoldTransDesc: kinds.cudnnTensorTransformDescriptor_t,
        diffPadTransDesc: kinds.cudnnTensorTransformDescriptor_t,
        gradFoldTransDesc: kinds.cudnnTensorTransformDescriptor_t,
        gradUnfoldTransDesc: kinds.cudnnTensorTransformDescriptor_t) -> None:
    """cudnnStatus_t cudnnGetFoldedConvBackwardDataDescriptors(
        const cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
        const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
        const cudnnTensorDescriptor_t gradDesc, const cudnnTensorFormat_t transformFormat,
        cudnnFilterDescriptor_t foldedFilterDesc, cudnnTensorDescriptor_t paddedDiffDesc,
        cudnnConvolutionDescriptor_t foldedConvDesc, cudnnTensorDescriptor_t foldedGradDesc,
        cudnnTensorTransformDescriptor_t filterFoldTransDesc,
        cudnnTensorTransformDescriptor_t diffPadTransDesc,
        cudnnTensorTransformDescriptor_t gradFoldTransDesc,
        cudnnTensorTransformDescriptor_t gradUnfoldTransDesc)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(transformFormat, "transformFormat", "cudnnTensorFormat_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"),
        binding.pointer(diffDesc, kinds.cudnnTensorDescriptor_t, "diffDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        binding.pointer(gradDesc, kinds.cudnnTensorDescriptor_t, "gradDesc"), transformFormat,
        binding.pointer(foldedFilterDesc, kinds.cudnnFilterDescriptor_t, "foldedFilterDesc"),
        binding.pointer(paddedDiffDesc, kinds.cudnnTensorDescriptor_t, "paddedDiffDesc"),
        binding.pointer(foldedConvDesc, kinds.cudnnConvolutionDescriptor_t, "foldedConvDesc"),
        binding.pointer(foldedGradDesc, kinds.cudnnTensorDescriptor_t, "foldedGradDesc"),
        binding.pointer(filterFoldTransDesc, kinds.cudnnTensorTransformDescriptor_t, "filterFoldTransDesc"),
        binding.pointer(diffPadTransDesc, kinds.cudnnTensorTransformDescriptor_t, "diffPadTransDesc"),
        binding.pointer(gradFoldTransDesc, kinds.cudnnTensorTransformDescriptor_t, "gradFoldTransDesc"),
        binding.pointer(gradUnfoldTransDesc, kinds.cudnnTensorTransformDescriptor_t, "gradUnfoldTransDesc"))
    guards.convolution_is_set(binding, "cudnnGetFoldedConvBackwardDataDescriptors", convDesc)
    guards.have_dimensions(
        binding, "cudnnGetFoldedConvBackwardDataDescriptors", filterDesc, diffDesc, gradDesc)
    status = lib.cudnnGetFoldedConvBackwardDataDescriptors(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetFoldedConvBackwardDataDescriptors", status)


def cudnnGetFusedOpsConstParamPackAttribute(
        binding: Binding, constPack: kinds.cudnnFusedOpsConstParamPack_t, paramLabel: int,
        param: Any = None) -> tuple[Any, int]:
    """cudnnStatus_t cudnnGetFusedOpsConstParamPackAttribute(
        const cudnnFusedOpsConstParamPack_t constPack, cudnnFusedOpsConstParamLabel_t paramLabel,
        void *param, int *isNULL)

    In 7.6.5 and later. Deprecated. Returns param, isNULL.
    """
    host.check_integer(paramLabel, "paramLabel", "cudnnFusedOpsConstParamLabel_t")
    param = labelled.Receiver(binding, "cudnnFusedOpsConstParamLabel_t", paramLabel, param, "param")
    isNULL = ffi.new("int *")
    status = lib.cudnnGetFusedOpsConstParamPackAttribute(
        binding.number, binding.pointer(constPack, kinds.cudnnFusedOpsConstParamPack_t, "constPack"),
        paramLabel, param.buffer, isNULL)
    if status:
        raise binding.error("cudnnGetFusedOpsConstParamPackAttribute", status)
    return (param.read(), isNULL[0])


def cudnnGetFusedOpsVariantParamPackAttribute(
        binding: Binding, varPack: kinds.cudnnFusedOpsVariantParamPack_t, paramLabel: int,
        ptr: Any = None) -> Any:
    """cudnnStatus_t cudnnGetFusedOpsVariantParamPackAttribute(
        const cudnnFusedOpsVariantParamPack_t varPack, cudnnFusedOpsVariantParamLabel_t paramLabel,
        void *ptr)

    In 7.6.5 and later. Deprecated. Returns ptr.
    """
    host.check_integer(paramLabel, "paramLabel", "cudnnFusedOpsVariantParamLabel_t")
    ptr = labelled.Receiver(binding, "cudnnFusedOpsVariantParamLabel_t", paramLabel, ptr, "ptr")
    status = lib.cudnnGetFusedOpsVariantParamPackAttribute(
        binding.number, binding.pointer(varPack, kinds.cudnnFusedOpsVariantParamPack_t, "varPack"),
        paramLabel, ptr.buffer)
    if status:
        raise binding.error("cudnnGetFusedOpsVariantParamPackAttribute", status)
    return ptr.read()


def cudnnGetLRNDescriptor(
        binding: Binding, normDesc: kinds.cudnnLRNDescriptor_t) -> tuple[int, float, float, float]:
    """cudnnStatus_t cudnnGetLRNDescriptor(
        cudnnLRNDescriptor_t normDesc, unsigned int *lrnN, double *lrnAlpha, double *lrnBeta,
        double *lrnK)

    In 7.6.5 and later. Returns lrnN, lrnAlpha, lrnBeta, lrnK.
    """
    lrnN = ffi.new("unsigned int *")
    lrnAlpha = ffi.new("double *")
    lrnBeta = ffi.new("double *")
    lrnK = ffi.new("double *")
    status = lib.cudnnGetLRNDescriptor(
        binding.number, binding.pointer(normDesc, kinds.cudnnLRNDescriptor_t, "normDesc"), lrnN, lrnAlpha,
        lrnBeta, lrnK)
    if status:
        raise binding.error("cudnnGetLRNDescriptor", status)
    return (lrnN[0], lrnAlpha[0], lrnBeta[0], lrnK[0])


def cudnnGetLastErrorString(binding: Binding, max_size: int) -> str:
    """void cudnnGetLastErrorString(char *message, size_t max_size)

    In 9.0.0 and later. Returns message.
    """
    binding.require("cudnnGetLastErrorString")
    host.check_integer(max_size, "max_size")
    message = host.space("char[]", max_size)
    lib.cudnnGetLastErrorString(binding.number, message, max_size)
    return host.text(message)


def cudnnGetMaxDeviceVersion(binding: Binding) -> int:
    """size_t cudnnGetMaxDeviceVersion(void)

    In 8.6.0 and later.
    """
    binding.require("cudnnGetMaxDeviceVersion")
    result = lib.cudnnGetMaxDeviceVersion(binding.number)
    return result


def cudnnGetMultiHeadAttnBuffers(
        binding: Binding, handle: kinds.cudnnHandle_t,
        attnDesc: kinds.cudnnAttnDescriptor_t) -> tuple[int, int, int]:
    """cudnnStatus_t cudnnGetMultiHeadAttnBuffers(
        cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, size_t *weightSizeInBytes,
        size_t *workSpaceSizeInBytes, size_t *reserveSpaceSizeInBytes)

    In 7.6.5 and later. Deprecated. Returns weightSizeInBytes, workSpaceSizeInBytes,
    reserveSpaceSizeInBytes.
    """
    weightSizeInBytes = ffi.new("size_t *")
    workSpaceSizeInBytes = ffi.new("size_t *")
    reserveSpaceSizeInBytes = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"), weightSizeInBytes,
        workSpaceSizeInBytes, reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnGetMultiHeadAttnBuffers", attnDesc)
    status = lib.cudnnGetMultiHeadAttnBuffers(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetMultiHeadAttnBuffers", status)
    return (weightSizeInBytes[0], workSpaceSizeInBytes[0], reserveSpaceSizeInBytes[0])


def cudnnGetMultiHeadAttnWeights(
        binding: Binding, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t, wKind: int,
        weightSizeInBytes: int, weights: DeviceMemory, wDesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetMultiHeadAttnWeights(
        cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc,
        cudnnMultiHeadAttnWeightKind_t wKind, size_t weightSizeInBytes, const void *weights,
        cudnnTensorDescriptor_t wDesc, void **wAddr)

    In 7.6.5 and later. Deprecated. Returns wAddr.
    """
    host.check_integer(wKind, "wKind", "cudnnMultiHeadAttnWeightKind_t")
    host.check_integer(weightSizeInBytes, "weightSizeInBytes")
    wAddr = ffi.new("void **")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"), wKind, weightSizeInBytes,
        extents.device(binding, weights, "weights", handle, extents.sized, weightSizeInBytes),
        binding.pointer(wDesc, kinds.cudnnTensorDescriptor_t, "wDesc"), wAddr)
    guards.not_blank(binding, "cudnnGetMultiHeadAttnWeights", attnDesc)
    status = lib.cudnnGetMultiHeadAttnWeights(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetMultiHeadAttnWeights", status)
    return pointers.number(wAddr[0])


def cudnnGetNormalizationBackwardWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, normOps: int, algo: int,
        xDesc: kinds.cudnnTensorDescriptor_t, yDesc: kinds.cudnnTensorDescriptor_t | None,
        dyDesc: kinds.cudnnTensorDescriptor_t, dzDesc: kinds.cudnnTensorDescriptor_t | None,
        dxDesc: kinds.cudnnTensorDescriptor_t, dNormScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
        activationDesc: kinds.cudnnActivationDescriptor_t | None,
        normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, groupCnt: int) -> int:
    """cudnnStatus_t cudnnGetNormalizationBackwardWorkspaceSize(
        cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
        const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t yDesc,
        const cudnnTensorDescriptor_t dyDesc, const cudnnTensorDescriptor_t dzDesc,
        const cudnnTensorDescriptor_t dxDesc, const cudnnTensorDescriptor_t dNormScaleBiasDesc,
        const cudnnActivationDescriptor_t activationDesc,
        const cudnnTensorDescriptor_t normMeanVarDesc, size_t *sizeInBytes, int groupCnt)

    In 8.0.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(normOps, "normOps", "cudnnNormOps_t")
    host.check_integer(algo, "algo", "cudnnNormAlgo_t")
    host.check_integer(groupCnt, "groupCnt")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetNormalizationBackwardWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, normOps, algo,
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.optional(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        binding.optional(dzDesc, kinds.cudnnTensorDescriptor_t, "dzDesc"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        binding.pointer(dNormScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "dNormScaleBiasDesc"),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.optional(normMeanVarDesc, kinds.cudnnTensorDescriptor_t, "normMeanVarDesc"), sizeInBytes,
        groupCnt)
    if status:
        raise binding.error("cudnnGetNormalizationBackwardWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetNormalizationForwardTrainingWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, normOps: int, algo: int,
        xDesc: kinds.cudnnTensorDescriptor_t, zDesc: kinds.cudnnTensorDescriptor_t | None,
        yDesc: kinds.cudnnTensorDescriptor_t, normScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
        activationDesc: kinds.cudnnActivationDescriptor_t | None,
        normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, groupCnt: int) -> int:
    """cudnnStatus_t cudnnGetNormalizationForwardTrainingWorkspaceSize(
        cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
        const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t zDesc,
        const cudnnTensorDescriptor_t yDesc, const cudnnTensorDescriptor_t normScaleBiasDesc,
        const cudnnActivationDescriptor_t activationDesc,
        const cudnnTensorDescriptor_t normMeanVarDesc, size_t *sizeInBytes, int groupCnt)

    In 8.0.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(normOps, "normOps", "cudnnNormOps_t")
    host.check_integer(algo, "algo", "cudnnNormAlgo_t")
    host.check_integer(groupCnt, "groupCnt")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetNormalizationForwardTrainingWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, normOps, algo,
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.optional(zDesc, kinds.cudnnTensorDescriptor_t, "zDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        binding.pointer(normScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "normScaleBiasDesc"),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.optional(normMeanVarDesc, kinds.cudnnTensorDescriptor_t, "normMeanVarDesc"), sizeInBytes,
        groupCnt)
    if status:
        raise binding.error("cudnnGetNormalizationForwardTrainingWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetNormalizationTrainingReserveSpaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, normOps: int, algo: int,
        activationDesc: kinds.cudnnActivationDescriptor_t | None, xDesc: kinds.cudnnTensorDescriptor_t,
        groupCnt: int) -> int:
    """cudnnStatus_t cudnnGetNormalizationTrainingReserveSpaceSize(
        cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
        const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t xDesc,
        size_t *sizeInBytes, int groupCnt)

    In 8.0.5 and later. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(normOps, "normOps", "cudnnNormOps_t")
    host.check_integer(algo, "algo", "cudnnNormAlgo_t")
    host.check_integer(groupCnt, "groupCnt")
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetNormalizationTrainingReserveSpaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, normOps, algo,
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"), sizeInBytes, groupCnt)
    if status:
        raise binding.error("cudnnGetNormalizationTrainingReserveSpaceSize", status)
    return sizeInBytes[0]


def cudnnGetOpTensorDescriptor(
        binding: Binding,
        opTensorDesc: kinds.cudnnOpTensorDescriptor_t) -> tuple[enums.cudnnOpTensorOp_t, enums.cudnnDataType_t, enums.cudnnNanPropagation_t]:
    """cudnnStatus_t cudnnGetOpTensorDescriptor(
        const cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t *opTensorOp,
        cudnnDataType_t *opTensorCompType, cudnnNanPropagation_t *opTensorNanOpt)

    In 7.6.5 and later. Deprecated. Returns opTensorOp, opTensorCompType, opTensorNanOpt.
    """
    opTensorOp = ffi.new("cudnnOpTensorOp_t *")
    opTensorCompType = ffi.new("cudnnDataType_t *")
    opTensorNanOpt = ffi.new("cudnnNanPropagation_t *")
    status = lib.cudnnGetOpTensorDescriptor(
        binding.number, binding.pointer(opTensorDesc, kinds.cudnnOpTensorDescriptor_t, "opTensorDesc"),
        opTensorOp, opTensorCompType, opTensorNanOpt)
    if status:
        raise binding.error("cudnnGetOpTensorDescriptor", status)
    return (
        binding.member("cudnnOpTensorOp_t", opTensorOp[0]),
        binding.member("cudnnDataType_t", opTensorCompType[0]),
        binding.member("cudnnNanPropagation_t", opTensorNanOpt[0]))


def cudnnGetPooling2dDescriptor(
        binding: Binding,
        poolingDesc: kinds.cudnnPoolingDescriptor_t) -> tuple[enums.cudnnPoolingMode_t, enums.cudnnNanPropagation_t, int, int, int, int, int, int]:
    """cudnnStatus_t cudnnGetPooling2dDescriptor(
        const cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t *mode,
        cudnnNanPropagation_t *maxpoolingNanOpt, int *windowHeight, int *windowWidth,
        int *verticalPadding, int *horizontalPadding, int *verticalStride, int *horizontalStride)

    In 7.6.5 and later. Deprecated. Returns mode, maxpoolingNanOpt, windowHeight, windowWidth,
    verticalPadding, horizontalPadding, verticalStride, horizontalStride.
    """
    mode = ffi.new("cudnnPoolingMode_t *")
    maxpoolingNanOpt = ffi.new("cudnnNanPropagation_t *")
    windowHeight = ffi.new("int *")
    windowWidth = ffi.new("int *")
    verticalPadding = ffi.new("int *")
    horizontalPadding = ffi.new("int *")
    verticalStride = ffi.new("int *")
    horizontalStride = ffi.new("int *")
    status = lib.cudnnGetPooling2dDescriptor(
        binding.number, binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"), mode,
        maxpoolingNanOpt, windowHeight, windowWidth, verticalPadding, horizontalPadding, verticalStride,
        horizontalStride)
    if status:
        raise binding.error("cudnnGetPooling2dDescriptor", status)
    return (
        binding.member("cudnnPoolingMode_t", mode[0]),
        binding.member("cudnnNanPropagation_t", maxpoolingNanOpt[0]), windowHeight[0], windowWidth[0],
        verticalPadding[0], horizontalPadding[0], verticalStride[0], horizontalStride[0])


def cudnnGetPooling2dForwardOutputDim(
        binding: Binding, poolingDesc: kinds.cudnnPoolingDescriptor_t,
        inputTensorDesc: kinds.cudnnTensorDescriptor_t) -> tuple[int, int, int, int]:
    """cudnnStatus_t cudnnGetPooling2dForwardOutputDim(
        const cudnnPoolingDescriptor_t poolingDesc, const cudnnTensorDescriptor_t inputTensorDesc,
        int *n, int *c, int *h, int *w)

    In 7.6.5 and later. Deprecated. Returns n, c, h, w.
    """
    n = ffi.new("int *")
    c = ffi.new("int *")
    h = ffi.new("int *")
    w = ffi.new("int *")
    passed = (
        binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"),
        binding.pointer(inputTensorDesc, kinds.cudnnTensorDescriptor_t, "inputTensorDesc"), n, c, h, w)
    guards.not_blank(binding, "cudnnGetPooling2dForwardOutputDim", poolingDesc)
    guards.have_dimensions(binding, "cudnnGetPooling2dForwardOutputDim", inputTensorDesc)
    status = lib.cudnnGetPooling2dForwardOutputDim(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetPooling2dForwardOutputDim", status)
    return (n[0], c[0], h[0], w[0])


def cudnnGetPoolingNdDescriptor(
        binding: Binding, poolingDesc: kinds.cudnnPoolingDescriptor_t,
        nbDimsRequested: int) -> tuple[enums.cudnnPoolingMode_t, enums.cudnnNanPropagation_t, int, list[int], list[int], list[int]]:
    """cudnnStatus_t cudnnGetPoolingNdDescriptor(
        const cudnnPoolingDescriptor_t poolingDesc, int nbDimsRequested, cudnnPoolingMode_t *mode,
        cudnnNanPropagation_t *maxpoolingNanOpt, int *nbDims, int windowDimA[], int paddingA[],
        int strideA[])

    In 7.6.5 and later. Deprecated. Returns mode, maxpoolingNanOpt, nbDims, windowDimA, paddingA,
    strideA.
    """
    host.check_integer(nbDimsRequested, "nbDimsRequested")
    mode = ffi.new("cudnnPoolingMode_t *")
    maxpoolingNanOpt = ffi.new("cudnnNanPropagation_t *")
    nbDims = ffi.new("int *")
    windowDimA = host.space("int[]", nbDimsRequested)
    paddingA = host.space("int[]", nbDimsRequested)
    strideA = host.space("int[]", nbDimsRequested)
    status = lib.cudnnGetPoolingNdDescriptor(
        binding.number, binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"),
        nbDimsRequested, mode, maxpoolingNanOpt, nbDims, windowDimA, paddingA, strideA)
    if status:
        raise binding.error("cudnnGetPoolingNdDescriptor", status)
    return (
        binding.member("cudnnPoolingMode_t", mode[0]),
        binding.member("cudnnNanPropagation_t", maxpoolingNanOpt[0]), nbDims[0],
        host.read(windowDimA, nbDimsRequested, nbDims[0]), host.read(paddingA, nbDimsRequested, nbDims[0]),
        host.read(strideA, nbDimsRequested, nbDims[0]))


def cudnnGetPoolingNdForwardOutputDim(
        binding: Binding, poolingDesc: kinds.cudnnPoolingDescriptor_t,
        inputTensorDesc: kinds.cudnnTensorDescriptor_t, nbDims: int) -> list[int]:
    """cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(
        const cudnnPoolingDescriptor_t poolingDesc, const cudnnTensorDescriptor_t inputTensorDesc,
        int nbDims, int outputTensorDimA[])

    In 7.6.5 and later. Deprecated. Returns outputTensorDimA.
    """
    host.check_integer(nbDims, "nbDims")
    outputTensorDimA = host.space("int[]", nbDims)
    passed = (
        binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"),
        binding.pointer(inputTensorDesc, kinds.cudnnTensorDescriptor_t, "inputTensorDesc"), nbDims,
        outputTensorDimA)
    guards.not_blank(binding, "cudnnGetPoolingNdForwardOutputDim", poolingDesc)
    guards.have_dimensions(binding, "cudnnGetPoolingNdForwardOutputDim", inputTensorDesc)
    status = lib.cudnnGetPoolingNdForwardOutputDim(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetPoolingNdForwardOutputDim", status)
    return host.read(outputTensorDimA, nbDims)


def cudnnGetProperty(binding: Binding, type: int) -> int:
    """cudnnStatus_t cudnnGetProperty(libraryPropertyType type, int *value)

    In 7.6.5 and later. Returns value.
    """
    host.check_integer(type, "type")
    value = ffi.new("int *")
    status = lib.cudnnGetProperty(binding.number, type, value)
    if status:
        raise binding.error("cudnnGetProperty", status)
    return value[0]


def cudnnGetRNNBackwardDataAlgorithmMaxCount(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNBackwardDataAlgorithmMaxCount(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

    In 7.6.5 to 8.9.7. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), count)
    guards.not_blank(binding, "cudnnGetRNNBackwardDataAlgorithmMaxCount", rnnDesc)
    status = lib.cudnnGetRNNBackwardDataAlgorithmMaxCount(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNBackwardDataAlgorithmMaxCount", status)
    return count[0]


def cudnnGetRNNBackwardWeightsAlgorithmMaxCount(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNBackwardWeightsAlgorithmMaxCount(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

    In 7.6.5 to 8.9.7. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), count)
    guards.not_blank(binding, "cudnnGetRNNBackwardWeightsAlgorithmMaxCount", rnnDesc)
    status = lib.cudnnGetRNNBackwardWeightsAlgorithmMaxCount(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNBackwardWeightsAlgorithmMaxCount", status)
    return count[0]


def cudnnGetRNNBiasMode(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t) -> enums.cudnnRNNBiasMode_t:
    """cudnnStatus_t cudnnGetRNNBiasMode(cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t *biasMode)

    In 7.6.5 to 8.9.7. Deprecated. Returns biasMode.
    """
    biasMode = ffi.new("cudnnRNNBiasMode_t *")
    status = lib.cudnnGetRNNBiasMode(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), biasMode)
    if status:
        raise binding.error("cudnnGetRNNBiasMode", status)
    return binding.member("cudnnRNNBiasMode_t", biasMode[0])


def cudnnGetRNNDataDescriptor(
        binding: Binding, rnnDataDesc: kinds.cudnnRNNDataDescriptor_t,
        arrayLengthRequested: int) -> tuple[enums.cudnnDataType_t, enums.cudnnRNNDataLayout_t, int, int, int, list[int], float]:
    """cudnnStatus_t cudnnGetRNNDataDescriptor(
        cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t *dataType, cudnnRNNDataLayout_t *layout,
        int *maxSeqLength, int *batchSize, int *vectorSize, int arrayLengthRequested,
        int seqLengthArray[], void *paddingFill)

    In 7.6.5 and later. Returns dataType, layout, maxSeqLength, batchSize, vectorSize, seqLengthArray,
    paddingFill.
    """
    host.check_integer(arrayLengthRequested, "arrayLengthRequested")
    dataType = ffi.new("cudnnDataType_t *")
    layout = ffi.new("cudnnRNNDataLayout_t *")
    maxSeqLength = ffi.new("int *")
    batchSize = ffi.new("int *")
    vectorSize = ffi.new("int *")
    seqLengthArray = host.space("int[]", arrayLengthRequested)
    paddingFill = host.element_space()
    status = lib.cudnnGetRNNDataDescriptor(
        binding.number, binding.pointer(rnnDataDesc, kinds.cudnnRNNDataDescriptor_t, "rnnDataDesc"), dataType,
        layout, maxSeqLength, batchSize, vectorSize, arrayLengthRequested, seqLengthArray, paddingFill)
    if status:
        raise binding.error("cudnnGetRNNDataDescriptor", status)
    return (
        binding.member("cudnnDataType_t", dataType[0]), binding.member("cudnnRNNDataLayout_t", layout[0]),
        maxSeqLength[0], batchSize[0], vectorSize[0],
        host.read(seqLengthArray, arrayLengthRequested, batchSize[0]),
        host.read_element(binding, paddingFill, dataType[0]))


def cudnnGetRNNDescriptor(
        binding: Binding, handle: kinds.cudnnHandle_t,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[int, int, kinds.cudnnDropoutDescriptor_t | None, enums.cudnnRNNInputMode_t, enums.cudnnDirectionMode_t, enums.cudnnRNNMode_t, enums.cudnnRNNAlgo_t, enums.cudnnDataType_t]:
    """cudnnStatus_t cudnnGetRNNDescriptor(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int *hiddenSize, int *numLayers,
        cudnnDropoutDescriptor_t *dropoutDesc, cudnnRNNInputMode_t *inputMode,
        cudnnDirectionMode_t *direction, cudnnRNNMode_t *mode, cudnnRNNAlgo_t *algo,
        cudnnDataType_t *mathPrec)

    In 7.6.5. Returns hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode, algo, mathPrec.
    """
    hiddenSize = ffi.new("int *")
    numLayers = ffi.new("int *")
    dropoutDesc = ffi.new("cudnnDropoutDescriptor_t *")
    inputMode = ffi.new("cudnnRNNInputMode_t *")
    direction = ffi.new("cudnnDirectionMode_t *")
    mode = ffi.new("cudnnRNNMode_t *")
    algo = ffi.new("cudnnRNNAlgo_t *")
    mathPrec = ffi.new("cudnnDataType_t *")
    status = lib.cudnnGetRNNDescriptor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), hiddenSize, numLayers, dropoutDesc,
        inputMode, direction, mode, algo, mathPrec)
    if status:
        raise binding.error("cudnnGetRNNDescriptor", status)
    return (
        hiddenSize[0], numLayers[0],
        objects.borrow(binding, kinds.cudnnDropoutDescriptor_t, dropoutDesc[0], rnnDesc),
        binding.member("cudnnRNNInputMode_t", inputMode[0]),
        binding.member("cudnnDirectionMode_t", direction[0]), binding.member("cudnnRNNMode_t", mode[0]),
        binding.member("cudnnRNNAlgo_t", algo[0]), binding.member("cudnnDataType_t", mathPrec[0]))


def cudnnGetRNNDescriptor_v6(
        binding: Binding, handle: kinds.cudnnHandle_t,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[int, int, kinds.cudnnDropoutDescriptor_t | None, enums.cudnnRNNInputMode_t, enums.cudnnDirectionMode_t, enums.cudnnRNNMode_t, enums.cudnnRNNAlgo_t, enums.cudnnDataType_t]:
    """cudnnStatus_t cudnnGetRNNDescriptor_v6(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int *hiddenSize, int *numLayers,
        cudnnDropoutDescriptor_t *dropoutDesc, cudnnRNNInputMode_t *inputMode,
        cudnnDirectionMode_t *direction, cudnnRNNMode_t *cellMode, cudnnRNNAlgo_t *algo,
        cudnnDataType_t *mathPrec)

    In 8.0.5 to 8.9.7. Deprecated. Returns hiddenSize, numLayers, dropoutDesc, inputMode, direction,
    cellMode, algo, mathPrec.
    """
    hiddenSize = ffi.new("int *")
    numLayers = ffi.new("int *")
    dropoutDesc = ffi.new("cudnnDropoutDescriptor_t *")
    inputMode = ffi.new("cudnnRNNInputMode_t *")
    direction = ffi.new("cudnnDirectionMode_t *")
    cellMode = ffi.new("cudnnRNNMode_t *")
    algo = ffi.new("cudnnRNNAlgo_t *")
    mathPrec = ffi.new("cudnnDataType_t *")
    status = lib.cudnnGetRNNDescriptor_v6(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), hiddenSize, numLayers, dropoutDesc,
        inputMode, direction, cellMode, algo, mathPrec)
    if status:
        raise binding.error("cudnnGetRNNDescriptor_v6", status)
    return (
        hiddenSize[0], numLayers[0],
        objects.borrow(binding, kinds.cudnnDropoutDescriptor_t, dropoutDesc[0], rnnDesc),
        binding.member("cudnnRNNInputMode_t", inputMode[0]),
        binding.member("cudnnDirectionMode_t", direction[0]), binding.member("cudnnRNNMode_t", cellMode[0]),
        binding.member("cudnnRNNAlgo_t", algo[0]), binding.member("cudnnDataType_t", mathPrec[0]))


def cudnnGetRNNDescriptor_v8(
        binding: Binding,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNAlgo_t, enums.cudnnRNNMode_t, enums.cudnnRNNBiasMode_t, enums.cudnnDirectionMode_t, enums.cudnnRNNInputMode_t, enums.cudnnDataType_t, enums.cudnnDataType_t, enums.cudnnMathType_t, int, int, int, int, kinds.cudnnDropoutDescriptor_t | None, int]:
    """cudnnStatus_t cudnnGetRNNDescriptor_v8(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t *algo, cudnnRNNMode_t *cellMode,
        cudnnRNNBiasMode_t *biasMode, cudnnDirectionMode_t *dirMode, cudnnRNNInputMode_t *inputMode,
        cudnnDataType_t *dataType, cudnnDataType_t *mathPrec, cudnnMathType_t *mathType,
        int32_t *inputSize, int32_t *hiddenSize, int32_t *projSize, int32_t *numLayers,
        cudnnDropoutDescriptor_t *dropoutDesc, uint32_t *auxFlags)

    In 8.0.5 and later. Returns algo, cellMode, biasMode, dirMode, inputMode, dataType, mathPrec,
    mathType, inputSize, hiddenSize, projSize, numLayers, dropoutDesc, auxFlags.
    """
    algo = ffi.new("cudnnRNNAlgo_t *")
    cellMode = ffi.new("cudnnRNNMode_t *")
    biasMode = ffi.new("cudnnRNNBiasMode_t *")
    dirMode = ffi.new("cudnnDirectionMode_t *")
    inputMode = ffi.new("cudnnRNNInputMode_t *")
    dataType = ffi.new("cudnnDataType_t *")
    mathPrec = ffi.new("cudnnDataType_t *")
    mathType = ffi.new("cudnnMathType_t *")
    inputSize = ffi.new("int32_t *")
    hiddenSize = ffi.new("int32_t *")
    projSize = ffi.new("int32_t *")
    numLayers = ffi.new("int32_t *")
    dropoutDesc = ffi.new("cudnnDropoutDescriptor_t *")
    auxFlags = ffi.new("uint32_t *")
    status = lib.cudnnGetRNNDescriptor_v8(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), algo, cellMode,
        biasMode, dirMode, inputMode, dataType, mathPrec, mathType, inputSize, hiddenSize, projSize,
        numLayers, dropoutDesc, auxFlags)
    if status:
        raise binding.error("cudnnGetRNNDescriptor_v8", status)
    return (
        binding.member("cudnnRNNAlgo_t", algo[0]), binding.member("cudnnRNNMode_t", cellMode[0]),
        binding.member("cudnnRNNBiasMode_t", biasMode[0]), binding.member("cudnnDirectionMode_t", dirMode[0]),
        binding.member("cudnnRNNInputMode_t", inputMode[0]), binding.member("cudnnDataType_t", dataType[0]),
        binding.member("cudnnDataType_t", mathPrec[0]), binding.member("cudnnMathType_t", mathType[0]),
        inputSize[0], hiddenSize[0], projSize[0], numLayers[0],
        objects.borrow(binding, kinds.cudnnDropoutDescriptor_t, dropoutDesc[0], rnnDesc), auxFlags[0])


def cudnnGetRNNForwardInferenceAlgorithmMaxCount(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNForwardInferenceAlgorithmMaxCount(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

    In 7.6.5 to 8.9.7. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), count)
    guards.not_blank(binding, "cudnnGetRNNForwardInferenceAlgorithmMaxCount", rnnDesc)
    status = lib.cudnnGetRNNForwardInferenceAlgorithmMaxCount(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNForwardInferenceAlgorithmMaxCount", status)
    return count[0]


def cudnnGetRNNForwardTrainingAlgorithmMaxCount(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNForwardTrainingAlgorithmMaxCount(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

    In 7.6.5 to 8.9.7. Deprecated. Returns count.
    """
    count = ffi.new("int *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), count)
    guards.not_blank(binding, "cudnnGetRNNForwardTrainingAlgorithmMaxCount", rnnDesc)
    status = lib.cudnnGetRNNForwardTrainingAlgorithmMaxCount(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNForwardTrainingAlgorithmMaxCount", status)
    return count[0]


def cudnnGetRNNLinLayerBiasParams(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, pseudoLayer: int,
        xDesc: kinds.cudnnTensorDescriptor_t, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
        linLayerID: int, linLayerBiasDesc: kinds.cudnnFilterDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNLinLayerBiasParams(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int pseudoLayer,
        const cudnnTensorDescriptor_t xDesc, const cudnnFilterDescriptor_t wDesc, const void *w,
        const int linLayerID, cudnnFilterDescriptor_t linLayerBiasDesc, void **linLayerBias)

    In 7.6.5 to 8.9.7. Deprecated. Returns linLayerBias.
    """
    host.check_integer(pseudoLayer, "pseudoLayer")
    host.check_integer(linLayerID, "linLayerID")
    linLayerBias = ffi.new("void **")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), pseudoLayer,
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc), linLayerID,
        binding.pointer(linLayerBiasDesc, kinds.cudnnFilterDescriptor_t, "linLayerBiasDesc"), linLayerBias)
    guards.not_blank(binding, "cudnnGetRNNLinLayerBiasParams", rnnDesc)
    status = lib.cudnnGetRNNLinLayerBiasParams(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNLinLayerBiasParams", status)
    return pointers.number(linLayerBias[0])


def cudnnGetRNNLinLayerMatrixParams(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, pseudoLayer: int,
        xDesc: kinds.cudnnTensorDescriptor_t, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
        linLayerID: int, linLayerMatDesc: kinds.cudnnFilterDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNLinLayerMatrixParams(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int pseudoLayer,
        const cudnnTensorDescriptor_t xDesc, const cudnnFilterDescriptor_t wDesc, const void *w,
        const int linLayerID, cudnnFilterDescriptor_t linLayerMatDesc, void **linLayerMat)

    In 7.6.5 to 8.9.7. Deprecated. Returns linLayerMat.
    """
    host.check_integer(pseudoLayer, "pseudoLayer")
    host.check_integer(linLayerID, "linLayerID")
    linLayerMat = ffi.new("void **")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), pseudoLayer,
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc), linLayerID,
        binding.pointer(linLayerMatDesc, kinds.cudnnFilterDescriptor_t, "linLayerMatDesc"), linLayerMat)
    guards.not_blank(binding, "cudnnGetRNNLinLayerMatrixParams", rnnDesc)
    status = lib.cudnnGetRNNLinLayerMatrixParams(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNLinLayerMatrixParams", status)
    return pointers.number(linLayerMat[0])


def cudnnGetRNNMatrixMathType(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t) -> enums.cudnnMathType_t:
    """cudnnStatus_t cudnnGetRNNMatrixMathType(cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t *mType)

    In 7.6.5 to 8.9.7. Deprecated. Returns mType.
    """
    mType = ffi.new("cudnnMathType_t *")
    status = lib.cudnnGetRNNMatrixMathType(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), mType)
    if status:
        raise binding.error("cudnnGetRNNMatrixMathType", status)
    return binding.member("cudnnMathType_t", mType[0])


def cudnnGetRNNPaddingMode_7_6_5(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t) -> enums.cudnnRNNPaddingMode_t:
    """cudnnStatus_t cudnnGetRNNPaddingMode(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNPaddingMode_t *paddingMode)

    In 7.6.5 to 8.9.7. Returns paddingMode.
    """
    paddingMode = ffi.new("cudnnRNNPaddingMode_t_7_6_5 *")
    status = lib.cudnnGetRNNPaddingMode_7_6_5(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), paddingMode)
    if status:
        raise binding.error("cudnnGetRNNPaddingMode", status)
    return binding.member("cudnnRNNPaddingMode_t", paddingMode[0])


def cudnnGetRNNPaddingMode(binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNPaddingMode(cudnnRNNDescriptor_t rnnDesc, unsigned int *paddingMode)

    In 7.6.5 to 8.9.7. Deprecated. Returns paddingMode.
    """
    paddingMode = ffi.new("unsigned int *")
    status = lib.cudnnGetRNNPaddingMode(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), paddingMode)
    if status:
        raise binding.error("cudnnGetRNNPaddingMode", status)
    return paddingMode[0]


def cudnnGetRNNParamsSize(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        xDesc: kinds.cudnnTensorDescriptor_t, dataType: int) -> int:
    """cudnnStatus_t cudnnGetRNNParamsSize(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const cudnnTensorDescriptor_t xDesc,
        size_t *sizeInBytes, cudnnDataType_t dataType)

    In 7.6.5 to 8.9.7. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    sizeInBytes = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"), sizeInBytes, dataType)
    guards.not_blank(binding, "cudnnGetRNNParamsSize", rnnDesc)
    status = lib.cudnnGetRNNParamsSize(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNParamsSize", status)
    return sizeInBytes[0]


def cudnnGetRNNProjectionLayers(
        binding: Binding, handle: kinds.cudnnHandle_t,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[int, int]:
    """cudnnStatus_t cudnnGetRNNProjectionLayers(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *recProjSize, int *outProjSize)

    In 7.6.5 to 8.9.7. Deprecated. Returns recProjSize, outProjSize.
    """
    recProjSize = ffi.new("int *")
    outProjSize = ffi.new("int *")
    status = lib.cudnnGetRNNProjectionLayers(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), recProjSize, outProjSize)
    if status:
        raise binding.error("cudnnGetRNNProjectionLayers", status)
    return (recProjSize[0], outProjSize[0])


def cudnnGetRNNTempSpaceSizes(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, fwdMode: int,
        xDesc: kinds.cudnnRNNDataDescriptor_t) -> tuple[int, int]:
    """cudnnStatus_t cudnnGetRNNTempSpaceSizes(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
        cudnnRNNDataDescriptor_t xDesc, size_t *workSpaceSize, size_t *reserveSpaceSize)

    In 8.0.5 and later. Returns workSpaceSize, reserveSpaceSize.
    """
    host.check_integer(fwdMode, "fwdMode", "cudnnForwardMode_t")
    workSpaceSize = ffi.new("size_t *")
    reserveSpaceSize = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), fwdMode,
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"), workSpaceSize, reserveSpaceSize)
    guards.not_blank(binding, "cudnnGetRNNTempSpaceSizes", rnnDesc, xDesc)
    status = lib.cudnnGetRNNTempSpaceSizes(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNTempSpaceSizes", status)
    return (workSpaceSize[0], reserveSpaceSize[0])


def cudnnGetRNNTrainingReserveSize(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t]) -> int:
    """cudnnStatus_t cudnnGetRNNTrainingReserveSize(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, size_t *sizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(seqLength, "seqLength")
    sizeInBytes = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"), sizeInBytes)
    guards.not_blank(binding, "cudnnGetRNNTrainingReserveSize", rnnDesc)
    status = lib.cudnnGetRNNTrainingReserveSize(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNTrainingReserveSize", status)
    return sizeInBytes[0]


def cudnnGetRNNWeightParams(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, pseudoLayer: int,
        weightSpaceSize: int, weightSpace: DeviceMemory, linLayerID: int,
        mDesc: kinds.cudnnTensorDescriptor_t | None,
        bDesc: kinds.cudnnTensorDescriptor_t | None) -> tuple[int, int]:
    """cudnnStatus_t cudnnGetRNNWeightParams(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
        size_t weightSpaceSize, const void *weightSpace, int32_t linLayerID,
        cudnnTensorDescriptor_t mDesc, void **mAddr, cudnnTensorDescriptor_t bDesc, void **bAddr)

    In 8.0.5 and later. Returns mAddr, bAddr.
    """
    host.check_integer(pseudoLayer, "pseudoLayer")
    host.check_integer(weightSpaceSize, "weightSpaceSize")
    host.check_integer(linLayerID, "linLayerID")
    mAddr = ffi.new("void **")
    bAddr = ffi.new("void **")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), pseudoLayer, weightSpaceSize,
        extents.device(binding, weightSpace, "weightSpace", handle, extents.sized, weightSpaceSize),
        linLayerID, binding.optional(mDesc, kinds.cudnnTensorDescriptor_t, "mDesc"), mAddr,
        binding.optional(bDesc, kinds.cudnnTensorDescriptor_t, "bDesc"), bAddr)
    guards.not_blank(binding, "cudnnGetRNNWeightParams", rnnDesc)
    status = lib.cudnnGetRNNWeightParams(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNWeightParams", status)
    return (pointers.number(mAddr[0]), pointers.number(bAddr[0]))


def cudnnGetRNNWeightSpaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetRNNWeightSpaceSize(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t *weightSpaceSize)

    In 8.0.5 and later. Returns weightSpaceSize.
    """
    weightSpaceSize = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), weightSpaceSize)
    guards.not_blank(binding, "cudnnGetRNNWeightSpaceSize", rnnDesc)
    status = lib.cudnnGetRNNWeightSpaceSize(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNWeightSpaceSize", status)
    return weightSpaceSize[0]


def cudnnGetRNNWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t]) -> int:
    """cudnnStatus_t cudnnGetRNNWorkspaceSize(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, size_t *sizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated. Returns sizeInBytes.
    """
    host.check_integer(seqLength, "seqLength")
    sizeInBytes = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"), sizeInBytes)
    guards.not_blank(binding, "cudnnGetRNNWorkspaceSize", rnnDesc)
    status = lib.cudnnGetRNNWorkspaceSize(binding.number, *passed)
    if status:
        raise binding.error("cudnnGetRNNWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetReduceTensorDescriptor(
        binding: Binding,
        reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t) -> tuple[enums.cudnnReduceTensorOp_t, enums.cudnnDataType_t, enums.cudnnNanPropagation_t, enums.cudnnReduceTensorIndices_t, enums.cudnnIndicesType_t]:
    """cudnnStatus_t cudnnGetReduceTensorDescriptor(
        const cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t *reduceTensorOp,
        cudnnDataType_t *reduceTensorCompType, cudnnNanPropagation_t *reduceTensorNanOpt,
        cudnnReduceTensorIndices_t *reduceTensorIndices, cudnnIndicesType_t *reduceTensorIndicesType)

    In 7.6.5 and later. Deprecated. Returns reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt,
    reduceTensorIndices, reduceTensorIndicesType.
    """
    reduceTensorOp = ffi.new("cudnnReduceTensorOp_t *")
    reduceTensorCompType = ffi.new("cudnnDataType_t *")
    reduceTensorNanOpt = ffi.new("cudnnNanPropagation_t *")
    reduceTensorIndices = ffi.new("cudnnReduceTensorIndices_t *")
    reduceTensorIndicesType = ffi.new("cudnnIndicesType_t *")
    status = lib.cudnnGetReduceTensorDescriptor(
        binding.number,
        binding.pointer(reduceTensorDesc, kinds.cudnnReduceTensorDescriptor_t, "reduceTensorDesc"),
        reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt, reduceTensorIndices,
        reduceTensorIndicesType)
    if status:
        raise binding.error("cudnnGetReduceTensorDescriptor", status)
    return (
        binding.member("cudnnReduceTensorOp_t", reduceTensorOp[0]),
        binding.member("cudnnDataType_t", reduceTensorCompType[0]),
        binding.member("cudnnNanPropagation_t", reduceTensorNanOpt[0]),
        binding.member("cudnnReduceTensorIndices_t", reduceTensorIndices[0]),
        binding.member("cudnnIndicesType_t", reduceTensorIndicesType[0]))


def cudnnGetReductionIndicesSize(
        binding: Binding, handle: kinds.cudnnHandle_t, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
        aDesc: kinds.cudnnTensorDescriptor_t, cDesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetReductionIndicesSize(
        cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
        const cudnnTensorDescriptor_t aDesc, const cudnnTensorDescriptor_t cDesc, size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetReductionIndicesSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(reduceTensorDesc, kinds.cudnnReduceTensorDescriptor_t, "reduceTensorDesc"),
        binding.pointer(aDesc, kinds.cudnnTensorDescriptor_t, "aDesc"),
        binding.pointer(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetReductionIndicesSize", status)
    return sizeInBytes[0]


def cudnnGetReductionWorkspaceSize(
        binding: Binding, handle: kinds.cudnnHandle_t, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
        aDesc: kinds.cudnnTensorDescriptor_t, cDesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetReductionWorkspaceSize(
        cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
        const cudnnTensorDescriptor_t aDesc, const cudnnTensorDescriptor_t cDesc, size_t *sizeInBytes)

    In 7.6.5 and later. Deprecated. Returns sizeInBytes.
    """
    sizeInBytes = ffi.new("size_t *")
    status = lib.cudnnGetReductionWorkspaceSize(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(reduceTensorDesc, kinds.cudnnReduceTensorDescriptor_t, "reduceTensorDesc"),
        binding.pointer(aDesc, kinds.cudnnTensorDescriptor_t, "aDesc"),
        binding.pointer(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"), sizeInBytes)
    if status:
        raise binding.error("cudnnGetReductionWorkspaceSize", status)
    return sizeInBytes[0]


def cudnnGetSeqDataDescriptor(
        binding: Binding, seqDataDesc: kinds.cudnnSeqDataDescriptor_t, nbDimsRequested: int,
        seqLengthSizeRequested: int) -> tuple[enums.cudnnDataType_t, int, list[int], list[enums.cudnnSeqDataAxis_t], int, list[int], float]:
    """cudnnStatus_t cudnnGetSeqDataDescriptor(
        const cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t *dataType, int *nbDims,
        int nbDimsRequested, int dimA[], cudnnSeqDataAxis_t axes[], size_t *seqLengthArraySize,
        size_t seqLengthSizeRequested, int seqLengthArray[], void *paddingFill)

    In 7.6.5 and later. Deprecated. Returns dataType, nbDims, dimA, axes, seqLengthArraySize,
    seqLengthArray, paddingFill.
    """
    host.check_integer(nbDimsRequested, "nbDimsRequested")
    host.check_integer(seqLengthSizeRequested, "seqLengthSizeRequested")
    dataType = ffi.new("cudnnDataType_t *")
    nbDims = ffi.new("int *")
    dimA = host.space("int[]", nbDimsRequested)
    axes = host.space("cudnnSeqDataAxis_t[]", nbDimsRequested)
    seqLengthArraySize = ffi.new("size_t *")
    seqLengthArray = host.space("int[]", seqLengthSizeRequested)
    paddingFill = host.element_space()
    status = lib.cudnnGetSeqDataDescriptor(
        binding.number, binding.pointer(seqDataDesc, kinds.cudnnSeqDataDescriptor_t, "seqDataDesc"), dataType,
        nbDims, nbDimsRequested, dimA, axes, seqLengthArraySize, seqLengthSizeRequested, seqLengthArray,
        paddingFill)
    if status:
        raise binding.error("cudnnGetSeqDataDescriptor", status)
    return (
        binding.member("cudnnDataType_t", dataType[0]), nbDims[0],
        host.read(dimA, nbDimsRequested, nbDims[0]),
        binding.members("cudnnSeqDataAxis_t", host.read(axes, nbDimsRequested, nbDims[0])),
        seqLengthArraySize[0], host.read(seqLengthArray, seqLengthSizeRequested, seqLengthArraySize[0]),
        host.read_element(binding, paddingFill, dataType[0]))


def cudnnGetStream(binding: Binding, handle: kinds.cudnnHandle_t) -> int:
    """cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, cudaStream_t *streamId)

    In 7.6.5 and later. Returns streamId.
    """
    streamId = ffi.new("cudaStream_t *")
    status = lib.cudnnGetStream(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), streamId)
    if status:
        raise binding.error("cudnnGetStream", status)
    return pointers.number(streamId[0])


def cudnnGetTensor4dDescriptor(
        binding: Binding,
        tensorDesc: kinds.cudnnTensorDescriptor_t) -> tuple[enums.cudnnDataType_t, int, int, int, int, int, int, int, int]:
    """cudnnStatus_t cudnnGetTensor4dDescriptor(
        const cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t *dataType, int *n, int *c, int *h,
        int *w, int *nStride, int *cStride, int *hStride, int *wStride)

    In 7.6.5 and later. Returns dataType, n, c, h, w, nStride, cStride, hStride, wStride.
    """
    dataType = ffi.new("cudnnDataType_t *")
    n = ffi.new("int *")
    c = ffi.new("int *")
    h = ffi.new("int *")
    w = ffi.new("int *")
    nStride = ffi.new("int *")
    cStride = ffi.new("int *")
    hStride = ffi.new("int *")
    wStride = ffi.new("int *")
    status = lib.cudnnGetTensor4dDescriptor(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"), dataType, n,
        c, h, w, nStride, cStride, hStride, wStride)
    if status:
        raise binding.error("cudnnGetTensor4dDescriptor", status)
    return (
        binding.member("cudnnDataType_t", dataType[0]), n[0], c[0], h[0], w[0], nStride[0], cStride[0],
        hStride[0], wStride[0])


def cudnnGetTensorNdDescriptor(
        binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t,
        nbDimsRequested: int) -> tuple[enums.cudnnDataType_t, int, list[int], list[int]]:
    """cudnnStatus_t cudnnGetTensorNdDescriptor(
        const cudnnTensorDescriptor_t tensorDesc, int nbDimsRequested, cudnnDataType_t *dataType,
        int *nbDims, int dimA[], int strideA[])

    In 7.6.5 and later. Returns dataType, nbDims, dimA, strideA.
    """
    host.check_integer(nbDimsRequested, "nbDimsRequested")
    dataType = ffi.new("cudnnDataType_t *")
    nbDims = ffi.new("int *")
    dimA = host.space("int[]", nbDimsRequested)
    strideA = host.space("int[]", nbDimsRequested)
    status = lib.cudnnGetTensorNdDescriptor(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"),
        nbDimsRequested, dataType, nbDims, dimA, strideA)
    if status:
        raise binding.error("cudnnGetTensorNdDescriptor", status)
    return (
        binding.member("cudnnDataType_t", dataType[0]), nbDims[0],
        host.read(dimA, nbDimsRequested, nbDims[0]), host.read(strideA, nbDimsRequested, nbDims[0]))


def cudnnGetTensorSizeInBytes(binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnGetTensorSizeInBytes(const cudnnTensorDescriptor_t tensorDesc, size_t *size)

    In 7.6.5 and later. Returns size.
    """
    size = ffi.new("size_t *")
    status = lib.cudnnGetTensorSizeInBytes(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"), size)
    if status:
        raise binding.error("cudnnGetTensorSizeInBytes", status)
    return size[0]


def cudnnGetTensorTransformDescriptor(
        binding: Binding, transformDesc: kinds.cudnnTensorTransformDescriptor_t,
        nbDimsRequested: int) -> tuple[enums.cudnnTensorFormat_t, list[int], list[int], list[int], enums.cudnnFoldingDirection_t]:
    """cudnnStatus_t cudnnGetTensorTransformDescriptor(
        cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDimsRequested,
        cudnnTensorFormat_t *destFormat, int32_t padBeforeA[], int32_t padAfterA[], uint32_t foldA[],
        cudnnFoldingDirection_t *direction)

    In 7.6.5 and later. Deprecated. Returns destFormat, padBeforeA, padAfterA, foldA, direction.
    """
    host.check_integer(nbDimsRequested, "nbDimsRequested")
    destFormat = ffi.new("cudnnTensorFormat_t *")
    padBeforeA = host.space("int32_t[]", nbDimsRequested)
    padAfterA = host.space("int32_t[]", nbDimsRequested)
    foldA = host.space("uint32_t[]", nbDimsRequested)
    direction = ffi.new("cudnnFoldingDirection_t *")
    status = lib.cudnnGetTensorTransformDescriptor(
        binding.number,
        binding.pointer(transformDesc, kinds.cudnnTensorTransformDescriptor_t, "transformDesc"),
        nbDimsRequested, destFormat, padBeforeA, padAfterA, foldA, direction)
    if status:
        raise binding.error("cudnnGetTensorTransformDescriptor", status)
    return (
        binding.member("cudnnTensorFormat_t", destFormat[0]), host.read(padBeforeA, nbDimsRequested),
        host.read(padAfterA, nbDimsRequested), host.read(foldA, nbDimsRequested - 2),
        binding.member("cudnnFoldingDirection_t", direction[0]))


def cudnnGetVersion(binding: Binding) -> int:
    """size_t cudnnGetVersion(void)

    In 7.6.5 and later.
    """
    binding.require("cudnnGetVersion")
    result = lib.cudnnGetVersion(binding.number)
    return result


def cudnnGnnAggHgBasisPostBackward(
        binding: Binding, stream: CudaHandle, graph: Struct, edgeTypes: DeviceMemory, nEdgeTypes: int,
        gradOutput: DeviceMemory, srcFeatures: DeviceMemory, weightsComb: DeviceMemory,
        gradSrcFeatures: DeviceMemory, gradWeights: DeviceMemory, dim: int, nBases: int, concatOwn: int,
        normByEdgeType: int) -> None:
    """cudnnStatus_t cudnnGnnAggHgBasisPostBackward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes,
        int nEdgeTypes, const float *gradOutput, const float *srcFeatures, const float *weightsComb,
        float *gradSrcFeatures, float *gradWeights, int dim, int nBases, int concatOwn,
        int normByEdgeType)

    In 9.29.0 and later.
    """
    host.check_integer(nEdgeTypes, "nEdgeTypes")
    host.check_integer(dim, "dim")
    host.check_integer(nBases, "nBases")
    host.check_integer(concatOwn, "concatOwn")
    host.check_integer(normByEdgeType, "normByEdgeType")
    status = lib.cudnnGnnAggHgBasisPostBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, edgeTypes, "edgeTypes", None, extents.integers), nEdgeTypes,
        extents.device(binding, gradOutput, "gradOutput", None),
        extents.device(binding, srcFeatures, "srcFeatures", None),
        extents.device(binding, weightsComb, "weightsComb", None),
        extents.device(binding, gradSrcFeatures, "gradSrcFeatures", None),
        extents.device(binding, gradWeights, "gradWeights", None), dim, nBases, concatOwn, normByEdgeType)
    if status:
        raise binding.error("cudnnGnnAggHgBasisPostBackward", status)


def cudnnGnnAggHgBasisPostForward(
        binding: Binding, stream: CudaHandle, graph: Struct, edgeTypes: DeviceMemory, nEdgeTypes: int,
        srcFeatures: DeviceMemory, weightsComb: DeviceMemory, output: DeviceMemory, dim: int, nBases: int,
        concatOwn: int, normByEdgeType: int) -> None:
    """cudnnStatus_t cudnnGnnAggHgBasisPostForward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes,
        int nEdgeTypes, const float *srcFeatures, const float *weightsComb, float *output, int dim,
        int nBases, int concatOwn, int normByEdgeType)

    In 9.29.0 and later.
    """
    host.check_integer(nEdgeTypes, "nEdgeTypes")
    host.check_integer(dim, "dim")
    host.check_integer(nBases, "nBases")
    host.check_integer(concatOwn, "concatOwn")
    host.check_integer(normByEdgeType, "normByEdgeType")
    status = lib.cudnnGnnAggHgBasisPostForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, edgeTypes, "edgeTypes", None, extents.integers), nEdgeTypes,
        extents.device(binding, srcFeatures, "srcFeatures", None),
        extents.device(binding, weightsComb, "weightsComb", None),
        extents.device(binding, output, "output", None), dim, nBases, concatOwn, normByEdgeType)
    if status:
        raise binding.error("cudnnGnnAggHgBasisPostForward", status)


def cudnnGnnAggSimpleBackward_9_26_0(
        binding: Binding, stream: CudaHandle, graph: Struct, gradOutput: DeviceMemory,
        outPositions: DeviceMemory, gradNodeFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory,
        gradConcatFeatures: DeviceMemory, nodeFeatDim: int, edgeFeatDim: int, concatFeatDim: int,
        dataType: int, aggOp: int) -> None:
    """cudnnStatus_t cudnnGnnAggSimpleBackward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
        const void *outPositions, void *gradNodeFeatures, void *gradEdgeFeatures,
        void *gradConcatFeatures, int nodeFeatDim, int edgeFeatDim, int concatFeatDim,
        cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)

    In 9.26.0 and later.
    """
    host.check_integer(nodeFeatDim, "nodeFeatDim")
    host.check_integer(edgeFeatDim, "edgeFeatDim")
    host.check_integer(concatFeatDim, "concatFeatDim")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(aggOp, "aggOp", "cudnnGnnAggOp_t")
    status = lib.cudnnGnnAggSimpleBackward_9_26_0(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t_9_26_0 *", graph, "graph"),
        extents.device(binding, gradOutput, "gradOutput", None),
        extents.device(binding, outPositions, "outPositions", None),
        extents.device(binding, gradNodeFeatures, "gradNodeFeatures", None),
        extents.device(binding, gradEdgeFeatures, "gradEdgeFeatures", None),
        extents.device(binding, gradConcatFeatures, "gradConcatFeatures", None), nodeFeatDim, edgeFeatDim,
        concatFeatDim, dataType, aggOp)
    if status:
        raise binding.error("cudnnGnnAggSimpleBackward", status)


def cudnnGnnAggSimpleBackward(
        binding: Binding, stream: CudaHandle, graph: Struct, gradOutput: DeviceMemory,
        outPositions: DeviceMemory, gradNodeFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory,
        gradConcatFeatures: DeviceMemory, nodeFeatDim: int, edgeFeatDim: int, concatFeatDim: int,
        dataType: int, aggOp: int) -> None:
    """cudnnStatus_t cudnnGnnAggSimpleBackward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
        const void *outPositions, void *gradNodeFeatures, void *gradEdgeFeatures,
        void *gradConcatFeatures, int nodeFeatDim, int edgeFeatDim, int concatFeatDim,
        cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)

    In 9.26.0 and later.
    """
    host.check_integer(nodeFeatDim, "nodeFeatDim")
    host.check_integer(edgeFeatDim, "edgeFeatDim")
    host.check_integer(concatFeatDim, "concatFeatDim")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(aggOp, "aggOp", "cudnnGnnAggOp_t")
    status = lib.cudnnGnnAggSimpleBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, gradOutput, "gradOutput", None),
        extents.device(binding, outPositions, "outPositions", None),
        extents.device(binding, gradNodeFeatures, "gradNodeFeatures", None),
        extents.device(binding, gradEdgeFeatures, "gradEdgeFeatures", None),
        extents.device(binding, gradConcatFeatures, "gradConcatFeatures", None), nodeFeatDim, edgeFeatDim,
        concatFeatDim, dataType, aggOp)
    if status:
        raise binding.error("cudnnGnnAggSimpleBackward", status)


def cudnnGnnAggSimpleForward_9_26_0(
        binding: Binding, stream: CudaHandle, graph: Struct, nodeFeatures: DeviceMemory,
        edgeFeatures: DeviceMemory, concatFeatures: DeviceMemory, output: DeviceMemory,
        outPositions: DeviceMemory, nodeFeatDim: int, edgeFeatDim: int, concatFeatDim: int, dataType: int,
        aggOp: int) -> None:
    """cudnnStatus_t cudnnGnnAggSimpleForward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *nodeFeatures,
        const void *edgeFeatures, const void *concatFeatures, void *output, void *outPositions,
        int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType,
        cudnnGnnAggOp_t aggOp)

    In 9.26.0 and later.
    """
    host.check_integer(nodeFeatDim, "nodeFeatDim")
    host.check_integer(edgeFeatDim, "edgeFeatDim")
    host.check_integer(concatFeatDim, "concatFeatDim")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(aggOp, "aggOp", "cudnnGnnAggOp_t")
    status = lib.cudnnGnnAggSimpleForward_9_26_0(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t_9_26_0 *", graph, "graph"),
        extents.device(binding, nodeFeatures, "nodeFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, concatFeatures, "concatFeatures", None),
        extents.device(binding, output, "output", None),
        extents.device(binding, outPositions, "outPositions", None), nodeFeatDim, edgeFeatDim, concatFeatDim,
        dataType, aggOp)
    if status:
        raise binding.error("cudnnGnnAggSimpleForward", status)


def cudnnGnnAggSimpleForward(
        binding: Binding, stream: CudaHandle, graph: Struct, nodeFeatures: DeviceMemory,
        edgeFeatures: DeviceMemory, concatFeatures: DeviceMemory, output: DeviceMemory,
        outPositions: DeviceMemory, nodeFeatDim: int, edgeFeatDim: int, concatFeatDim: int, dataType: int,
        aggOp: int) -> None:
    """cudnnStatus_t cudnnGnnAggSimpleForward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *nodeFeatures,
        const void *edgeFeatures, const void *concatFeatures, void *output, void *outPositions,
        int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType,
        cudnnGnnAggOp_t aggOp)

    In 9.26.0 and later.
    """
    host.check_integer(nodeFeatDim, "nodeFeatDim")
    host.check_integer(edgeFeatDim, "edgeFeatDim")
    host.check_integer(concatFeatDim, "concatFeatDim")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(aggOp, "aggOp", "cudnnGnnAggOp_t")
    status = lib.cudnnGnnAggSimpleForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, nodeFeatures, "nodeFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, concatFeatures, "concatFeatures", None),
        extents.device(binding, output, "output", None),
        extents.device(binding, outPositions, "outPositions", None), nodeFeatDim, edgeFeatDim, concatFeatDim,
        dataType, aggOp)
    if status:
        raise binding.error("cudnnGnnAggSimpleForward", status)


def cudnnGnnMhaGatBackward(
        binding: Binding, stream: CudaHandle, graph: Struct, gradOut: DeviceMemory, srcFeatures: DeviceMemory,
        dstFeatures: DeviceMemory, edgeFeatures: DeviceMemory, attnWeights: DeviceMemory,
        smScores: DeviceMemory, dropoutMask: DeviceMemory, gradAttention: DeviceMemory,
        gradSrcFeatures: DeviceMemory, gradDstFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory,
        gradWeights: DeviceMemory, gradSmScores: DeviceMemory, gradWspaceFeat: DeviceMemory,
        gradWspaceWeights: DeviceMemory, dimNode: int, dimEdge: int, params: Struct, dataType: int,
        gradDataType: int, gradWeightType: int) -> None:
    """cudnnStatus_t cudnnGnnMhaGatBackward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut,
        const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures,
        const void *attnWeights, const void *smScores, const float *dropoutMask,
        const float *gradAttention, void *gradSrcFeatures, void *gradDstFeatures,
        void *gradEdgeFeatures, void *gradWeights, void *gradSmScores, void *gradWspaceFeat,
        void *gradWspaceWeights, int dimNode, int dimEdge, const cudnnGnnMhaParams_t *params,
        cudnnDataType_t dataType, cudnnDataType_t gradDataType, cudnnDataType_t gradWeightType)

    In 9.28.0 and later.
    """
    host.check_integer(dimNode, "dimNode")
    host.check_integer(dimEdge, "dimEdge")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(gradDataType, "gradDataType", "cudnnDataType_t")
    host.check_integer(gradWeightType, "gradWeightType", "cudnnDataType_t")
    status = lib.cudnnGnnMhaGatBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, gradOut, "gradOut", None),
        extents.device(binding, srcFeatures, "srcFeatures", None),
        extents.device(binding, dstFeatures, "dstFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, attnWeights, "attnWeights", None),
        extents.device(binding, smScores, "smScores", None),
        extents.device(binding, dropoutMask, "dropoutMask", None),
        extents.device(binding, gradAttention, "gradAttention", None),
        extents.device(binding, gradSrcFeatures, "gradSrcFeatures", None),
        extents.device(binding, gradDstFeatures, "gradDstFeatures", None),
        extents.device(binding, gradEdgeFeatures, "gradEdgeFeatures", None),
        extents.device(binding, gradWeights, "gradWeights", None),
        extents.device(binding, gradSmScores, "gradSmScores", None),
        extents.device(binding, gradWspaceFeat, "gradWspaceFeat", None),
        extents.device(binding, gradWspaceWeights, "gradWspaceWeights", None), dimNode, dimEdge,
        host.struct("cudnnGnnMhaParams_t *", params, "params"), dataType, gradDataType, gradWeightType)
    if status:
        raise binding.error("cudnnGnnMhaGatBackward", status)


def cudnnGnnMhaGatForward(
        binding: Binding, stream: CudaHandle, graph: Struct, srcFeatures: DeviceMemory,
        dstFeatures: DeviceMemory, edgeFeatures: DeviceMemory, attnWeights: DeviceMemory,
        dropoutMask: DeviceMemory, output: DeviceMemory, smScores: DeviceMemory, dimNode: int, dimEdge: int,
        params: Struct, dataType: int) -> None:
    """cudnnStatus_t cudnnGnnMhaGatForward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures,
        const void *dstFeatures, const void *edgeFeatures, const void *attnWeights,
        const float *dropoutMask, void *output, void *smScores, int dimNode, int dimEdge,
        const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType)

    In 9.28.0 and later.
    """
    host.check_integer(dimNode, "dimNode")
    host.check_integer(dimEdge, "dimEdge")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    status = lib.cudnnGnnMhaGatForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, srcFeatures, "srcFeatures", None),
        extents.device(binding, dstFeatures, "dstFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, attnWeights, "attnWeights", None),
        extents.device(binding, dropoutMask, "dropoutMask", None),
        extents.device(binding, output, "output", None), extents.device(binding, smScores, "smScores", None),
        dimNode, dimEdge, host.struct("cudnnGnnMhaParams_t *", params, "params"), dataType)
    if status:
        raise binding.error("cudnnGnnMhaGatForward", status)


def cudnnGnnMhaGatV2Backward(
        binding: Binding, stream: CudaHandle, graph: Struct, gradOut: DeviceMemory, srcFeatures: DeviceMemory,
        dstFeatures: DeviceMemory, edgeFeatures: DeviceMemory, attnWeights: DeviceMemory,
        smScores: DeviceMemory, actScores: DeviceMemory, dropoutMask: DeviceMemory,
        gradAttention: DeviceMemory, gradSrcFeatures: DeviceMemory, gradDstFeatures: DeviceMemory,
        gradEdgeFeatures: DeviceMemory, gradWeights: DeviceMemory, gradSmScores: DeviceMemory,
        gradWspaceFeat: DeviceMemory, gradWspaceWeights: DeviceMemory, dimNode: int, params: Struct,
        dataType: int, gradType: int) -> None:
    """cudnnStatus_t cudnnGnnMhaGatV2Backward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut,
        const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures,
        const void *attnWeights, const void *smScores, const void *actScores,
        const float *dropoutMask, const float *gradAttention, void *gradSrcFeatures,
        void *gradDstFeatures, void *gradEdgeFeatures, void *gradWeights, void *gradSmScores,
        void *gradWspaceFeat, void *gradWspaceWeights, int dimNode, const cudnnGnnMhaParams_t *params,
        cudnnDataType_t dataType, cudnnDataType_t gradType)

    In 9.28.0 and later.
    """
    host.check_integer(dimNode, "dimNode")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(gradType, "gradType", "cudnnDataType_t")
    status = lib.cudnnGnnMhaGatV2Backward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, gradOut, "gradOut", None),
        extents.device(binding, srcFeatures, "srcFeatures", None),
        extents.device(binding, dstFeatures, "dstFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, attnWeights, "attnWeights", None),
        extents.device(binding, smScores, "smScores", None),
        extents.device(binding, actScores, "actScores", None),
        extents.device(binding, dropoutMask, "dropoutMask", None),
        extents.device(binding, gradAttention, "gradAttention", None),
        extents.device(binding, gradSrcFeatures, "gradSrcFeatures", None),
        extents.device(binding, gradDstFeatures, "gradDstFeatures", None),
        extents.device(binding, gradEdgeFeatures, "gradEdgeFeatures", None),
        extents.device(binding, gradWeights, "gradWeights", None),
        extents.device(binding, gradSmScores, "gradSmScores", None),
        extents.device(binding, gradWspaceFeat, "gradWspaceFeat", None),
        extents.device(binding, gradWspaceWeights, "gradWspaceWeights", None), dimNode,
        host.struct("cudnnGnnMhaParams_t *", params, "params"), dataType, gradType)
    if status:
        raise binding.error("cudnnGnnMhaGatV2Backward", status)


def cudnnGnnMhaGatV2Forward(
        binding: Binding, stream: CudaHandle, graph: Struct, srcFeatures: DeviceMemory,
        dstFeatures: DeviceMemory, edgeFeatures: DeviceMemory, attnWeights: DeviceMemory,
        dropoutMask: DeviceMemory, output: DeviceMemory, smScores: DeviceMemory, actScores: DeviceMemory,
        dimNode: int, params: Struct, dataType: int) -> None:
    """cudnnStatus_t cudnnGnnMhaGatV2Forward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures,
        const void *dstFeatures, const void *edgeFeatures, const void *attnWeights,
        const float *dropoutMask, void *output, void *smScores, void *actScores, int dimNode,
        const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType)

    In 9.28.0 and later.
    """
    host.check_integer(dimNode, "dimNode")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    status = lib.cudnnGnnMhaGatV2Forward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, srcFeatures, "srcFeatures", None),
        extents.device(binding, dstFeatures, "dstFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, attnWeights, "attnWeights", None),
        extents.device(binding, dropoutMask, "dropoutMask", None),
        extents.device(binding, output, "output", None), extents.device(binding, smScores, "smScores", None),
        extents.device(binding, actScores, "actScores", None), dimNode,
        host.struct("cudnnGnnMhaParams_t *", params, "params"), dataType)
    if status:
        raise binding.error("cudnnGnnMhaGatV2Forward", status)


def cudnnGnnMhaSimpleBackward(
        binding: Binding, stream: CudaHandle, graph: Struct, gradOutput: DeviceMemory,
        keyFeatures: DeviceMemory, queryFeatures: DeviceMemory, valueFeatures: DeviceMemory,
        edgeFeatures: DeviceMemory, scoreWeight: DeviceMemory, smScores: DeviceMemory,
        dropoutMask: DeviceMemory, gradAttention: DeviceMemory, gradKeyFeatures: DeviceMemory,
        gradQueryFeatures: DeviceMemory, gradValueFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory,
        gradWorkspace: DeviceMemory, gradSmScores: DeviceMemory, gradScoreBias: DeviceMemory,
        gradScoreWeight: DeviceMemory, dimNode: int, normByDim: int, params: Struct, dataType: int,
        gradType: int) -> None:
    """cudnnStatus_t cudnnGnnMhaSimpleBackward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
        const void *keyFeatures, const void *queryFeatures, const void *valueFeatures,
        const void *edgeFeatures, const float *scoreWeight, const void *smScores,
        const float *dropoutMask, const float *gradAttention, void *gradKeyFeatures,
        void *gradQueryFeatures, void *gradValueFeatures, void *gradEdgeFeatures, void *gradWorkspace,
        void *gradSmScores, void *gradScoreBias, void *gradScoreWeight, int dimNode, int normByDim,
        const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradType)

    In 9.29.0 and later.
    """
    host.check_integer(dimNode, "dimNode")
    host.check_integer(normByDim, "normByDim")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(gradType, "gradType", "cudnnDataType_t")
    status = lib.cudnnGnnMhaSimpleBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, gradOutput, "gradOutput", None),
        extents.device(binding, keyFeatures, "keyFeatures", None),
        extents.device(binding, queryFeatures, "queryFeatures", None),
        extents.device(binding, valueFeatures, "valueFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, scoreWeight, "scoreWeight", None),
        extents.device(binding, smScores, "smScores", None),
        extents.device(binding, dropoutMask, "dropoutMask", None),
        extents.device(binding, gradAttention, "gradAttention", None),
        extents.device(binding, gradKeyFeatures, "gradKeyFeatures", None),
        extents.device(binding, gradQueryFeatures, "gradQueryFeatures", None),
        extents.device(binding, gradValueFeatures, "gradValueFeatures", None),
        extents.device(binding, gradEdgeFeatures, "gradEdgeFeatures", None),
        extents.device(binding, gradWorkspace, "gradWorkspace", None),
        extents.device(binding, gradSmScores, "gradSmScores", None),
        extents.device(binding, gradScoreBias, "gradScoreBias", None),
        extents.device(binding, gradScoreWeight, "gradScoreWeight", None), dimNode, normByDim,
        host.struct("cudnnGnnMhaParams_t *", params, "params"), dataType, gradType)
    if status:
        raise binding.error("cudnnGnnMhaSimpleBackward", status)


def cudnnGnnMhaSimpleForward(
        binding: Binding, stream: CudaHandle, graph: Struct, keyFeatures: DeviceMemory,
        queryFeatures: DeviceMemory, valueFeatures: DeviceMemory, edgeFeatures: DeviceMemory,
        scoreBias: DeviceMemory, scoreWeight: DeviceMemory, dropoutMask: DeviceMemory, output: DeviceMemory,
        smScores: DeviceMemory, dimNode: int, normByDim: int, params: Struct, dataType: int) -> None:
    """cudnnStatus_t cudnnGnnMhaSimpleForward(
        cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *keyFeatures,
        const void *queryFeatures, const void *valueFeatures, const void *edgeFeatures,
        const float *scoreBias, const float *scoreWeight, const float *dropoutMask, void *output,
        void *smScores, int dimNode, int normByDim, const cudnnGnnMhaParams_t *params,
        cudnnDataType_t dataType)

    In 9.29.0 and later.
    """
    host.check_integer(dimNode, "dimNode")
    host.check_integer(normByDim, "normByDim")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    status = lib.cudnnGnnMhaSimpleForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        host.struct("cudnnGnnCscGraph_t *", graph, "graph"),
        extents.device(binding, keyFeatures, "keyFeatures", None),
        extents.device(binding, queryFeatures, "queryFeatures", None),
        extents.device(binding, valueFeatures, "valueFeatures", None),
        extents.device(binding, edgeFeatures, "edgeFeatures", None),
        extents.device(binding, scoreBias, "scoreBias", None),
        extents.device(binding, scoreWeight, "scoreWeight", None),
        extents.device(binding, dropoutMask, "dropoutMask", None),
        extents.device(binding, output, "output", None), extents.device(binding, smScores, "smScores", None),
        dimNode, normByDim, host.struct("cudnnGnnMhaParams_t *", params, "params"), dataType)
    if status:
        raise binding.error("cudnnGnnMhaSimpleForward", status)


def cudnnGraphVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnGraphVersionCheck(void)

    In 9.0.0 and later.
    """
    status = lib.cudnnGraphVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnGraphVersionCheck", status)


def cudnnIm2Col(
        binding: Binding, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
        colBuffer: DeviceMemory) -> None:
    """cudnnStatus_t cudnnIm2Col(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
        void *colBuffer)

    In 7.6.5 and later. Deprecated.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        extents.device(binding, colBuffer, "colBuffer", handle))
    guards.not_null(binding, "cudnnIm2Col", handle)
    guards.convolution_is_set(binding, "cudnnIm2Col", convDesc)
    guards.have_dimensions(binding, "cudnnIm2Col", xDesc, wDesc)
    status = lib.cudnnIm2Col(binding.number, *passed)
    if status:
        raise binding.error("cudnnIm2Col", status)


def cudnnInitTransformDest(
        binding: Binding, transformDesc: kinds.cudnnTensorTransformDescriptor_t,
        srcDesc: kinds.cudnnTensorDescriptor_t, destDesc: kinds.cudnnTensorDescriptor_t) -> int:
    """cudnnStatus_t cudnnInitTransformDest(
        const cudnnTensorTransformDescriptor_t transformDesc, const cudnnTensorDescriptor_t srcDesc,
        cudnnTensorDescriptor_t destDesc, size_t *destSizeInBytes)

    In 7.6.5 and later. Deprecated. Returns destSizeInBytes.
    """
    destSizeInBytes = ffi.new("size_t *")
    status = lib.cudnnInitTransformDest(
        binding.number,
        binding.pointer(transformDesc, kinds.cudnnTensorTransformDescriptor_t, "transformDesc"),
        binding.pointer(srcDesc, kinds.cudnnTensorDescriptor_t, "srcDesc"),
        binding.pointer(destDesc, kinds.cudnnTensorDescriptor_t, "destDesc"), destSizeInBytes)
    if status:
        raise binding.error("cudnnInitTransformDest", status)
    return destSizeInBytes[0]


def cudnnLRNCrossChannelBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t, lrnMode: int,
        alpha: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
    """cudnnStatus_t cudnnLRNCrossChannelBackward(
        cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode,
        const void *alpha, const cudnnTensorDescriptor_t yDesc, const void *y,
        const cudnnTensorDescriptor_t dyDesc, const void *dy, const cudnnTensorDescriptor_t xDesc,
        const void *x, const void *beta, const cudnnTensorDescriptor_t dxDesc, void *dx)

    In 7.6.5 and later.
    """
    host.check_integer(lrnMode, "lrnMode", "cudnnLRNMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(normDesc, kinds.cudnnLRNDescriptor_t, "normDesc"), lrnMode,
        host.scale(binding, alpha, yDesc, "alpha"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, dxDesc, "beta"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc))
    guards.not_null(binding, "cudnnLRNCrossChannelBackward", handle)
    status = lib.cudnnLRNCrossChannelBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnLRNCrossChannelBackward", status)


def cudnnLRNCrossChannelForward(
        binding: Binding, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t, lrnMode: int,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnLRNCrossChannelForward(
        cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode,
        const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later.
    """
    host.check_integer(lrnMode, "lrnMode", "cudnnLRNMode_t")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(normDesc, kinds.cudnnLRNDescriptor_t, "normDesc"), lrnMode,
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    guards.not_null(binding, "cudnnLRNCrossChannelForward", handle)
    status = lib.cudnnLRNCrossChannelForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnLRNCrossChannelForward", status)


def cudnnLongFFTCausalConv1dBackward(
        binding: Binding, stream: CudaHandle, dy: DeviceMemory, dx: DeviceMemory, dweight: DeviceMemory,
        batch: int, dim: int, seqLen: int, kernelSize: int, dataType: int, workspace: DeviceMemory,
        workspaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnLongFFTCausalConv1dBackward(
        cudaStream_t stream, const void *dy, void *dx, void *dweight, int batch, int dim, int seqLen,
        int kernelSize, cudnnDataType_t dataType, void *workspace, size_t workspaceSizeInBytes,
        void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 9.26.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(workspaceSizeInBytes, "workspaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    status = lib.cudnnLongFFTCausalConv1dBackward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, dy, "dy", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dx, "dx", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, dweight, "dweight", None, extents.shaped, dataType, dim, kernelSize), batch,
        dim, seqLen, kernelSize, dataType,
        extents.device(binding, workspace, "workspace", None, extents.sized, workspaceSizeInBytes),
        workspaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", None, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnLongFFTCausalConv1dBackward", status)


def cudnnLongFFTCausalConv1dForward(
        binding: Binding, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, y: DeviceMemory,
        batch: int, dim: int, seqLen: int, kernelSize: int, dataType: int, workspace: DeviceMemory,
        workspaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnLongFFTCausalConv1dForward(
        cudaStream_t stream, const void *x, const void *weight, void *y, int batch, int dim,
        int seqLen, int kernelSize, cudnnDataType_t dataType, void *workspace,
        size_t workspaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 9.26.0 and later.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(workspaceSizeInBytes, "workspaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    status = lib.cudnnLongFFTCausalConv1dForward(
        binding.number, pointers.cuda_handle(stream, "stream"),
        extents.device(binding, x, "x", None, extents.shaped, dataType, batch, dim, seqLen),
        extents.device(binding, weight, "weight", None, extents.shaped, dataType, dim, kernelSize),
        extents.device(binding, y, "y", None, extents.shaped, dataType, batch, dim, seqLen), batch, dim,
        seqLen, kernelSize, dataType,
        extents.device(binding, workspace, "workspace", None, extents.sized, workspaceSizeInBytes),
        workspaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", None, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnLongFFTCausalConv1dForward", status)


def cudnnLongFFTCausalConv1dGetBufferSizes(
        binding: Binding, batch: int, dim: int, seqLen: int, kernelSize: int,
        dataType: int) -> tuple[int, int]:
    """cudnnStatus_t cudnnLongFFTCausalConv1dGetBufferSizes(
        int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
        size_t *workspaceSizeInBytes, size_t *reserveSpaceSizeInBytes)

    In 9.26.0 and later. Returns workspaceSizeInBytes, reserveSpaceSizeInBytes.
    """
    host.check_integer(batch, "batch")
    host.check_integer(dim, "dim")
    host.check_integer(seqLen, "seqLen")
    host.check_integer(kernelSize, "kernelSize")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    workspaceSizeInBytes = ffi.new("size_t *")
    reserveSpaceSizeInBytes = ffi.new("size_t *")
    status = lib.cudnnLongFFTCausalConv1dGetBufferSizes(
        binding.number, batch, dim, seqLen, kernelSize, dataType, workspaceSizeInBytes,
        reserveSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnLongFFTCausalConv1dGetBufferSizes", status)
    return (workspaceSizeInBytes[0], reserveSpaceSizeInBytes[0])


def cudnnMakeFusedOpsPlan(
        binding: Binding, handle: kinds.cudnnHandle_t, plan: kinds.cudnnFusedOpsPlan_t,
        constPack: kinds.cudnnFusedOpsConstParamPack_t) -> int:
    """cudnnStatus_t cudnnMakeFusedOpsPlan(
        cudnnHandle_t handle, cudnnFusedOpsPlan_t plan, const cudnnFusedOpsConstParamPack_t constPack,
        size_t *workspaceSizeInBytes)

    In 7.6.5 and later. Deprecated. Returns workspaceSizeInBytes.
    """
    workspaceSizeInBytes = ffi.new("size_t *")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(plan, kinds.cudnnFusedOpsPlan_t, "plan"),
        binding.pointer(constPack, kinds.cudnnFusedOpsConstParamPack_t, "constPack"), workspaceSizeInBytes)
    guards.fused_descriptors(binding, "cudnnMakeFusedOpsPlan", constPack)
    status = lib.cudnnMakeFusedOpsPlan(binding.number, *passed)
    if status:
        raise binding.error("cudnnMakeFusedOpsPlan", status)
    return workspaceSizeInBytes[0]


def cudnnMultiHeadAttnBackwardData(
        binding: Binding, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t,
        loWinIdx: HostArray[int], hiWinIdx: HostArray[int], devSeqLengthsDQDO: DeviceMemory,
        devSeqLengthsDKDV: DeviceMemory, doDesc: kinds.cudnnSeqDataDescriptor_t, dout: DeviceMemory,
        dqDesc: kinds.cudnnSeqDataDescriptor_t, dqueries: DeviceMemory, queries: DeviceMemory,
        dkDesc: kinds.cudnnSeqDataDescriptor_t, dkeys: DeviceMemory, keys: DeviceMemory,
        dvDesc: kinds.cudnnSeqDataDescriptor_t, dvalues: DeviceMemory, values: DeviceMemory,
        weightSizeInBytes: int, weights: DeviceMemory, workSpaceSizeInBytes: int, workSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int, reserveSpace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnMultiHeadAttnBackwardData(
        cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, const int loWinIdx[],
        const int hiWinIdx[], const int devSeqLengthsDQDO[], const int devSeqLengthsDKDV[],
        const cudnnSeqDataDescriptor_t doDesc, const void *dout,
        const cudnnSeqDataDescriptor_t dqDesc, void *dqueries, const void *queries,
        const cudnnSeqDataDescriptor_t dkDesc, void *dkeys, const void *keys,
        const cudnnSeqDataDescriptor_t dvDesc, void *dvalues, const void *values,
        size_t weightSizeInBytes, const void *weights, size_t workSpaceSizeInBytes, void *workSpace,
        size_t reserveSpaceSizeInBytes, void *reserveSpace)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(weightSizeInBytes, "weightSizeInBytes")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    guards.attention_windows(binding, dqDesc, loWinIdx, hiWinIdx)
    guards.reserve_space(binding, reserveSpace)
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"),
        host.array("int[]", loWinIdx, 0, "loWinIdx"), host.array("int[]", hiWinIdx, 0, "hiWinIdx"),
        extents.device(binding, devSeqLengthsDQDO, "devSeqLengthsDQDO", handle, extents.sequence_lengths, dqDesc),
        extents.device(binding, devSeqLengthsDKDV, "devSeqLengthsDKDV", handle, extents.sequence_lengths, dkDesc),
        binding.pointer(doDesc, kinds.cudnnSeqDataDescriptor_t, "doDesc"),
        extents.device(binding, dout, "dout", handle, extents.described, doDesc),
        binding.pointer(dqDesc, kinds.cudnnSeqDataDescriptor_t, "dqDesc"),
        extents.device(binding, dqueries, "dqueries", handle, extents.described, dqDesc),
        extents.device(binding, queries, "queries", handle, extents.described, dqDesc),
        binding.pointer(dkDesc, kinds.cudnnSeqDataDescriptor_t, "dkDesc"),
        extents.device(binding, dkeys, "dkeys", handle, extents.described, dkDesc),
        extents.device(binding, keys, "keys", handle, extents.described, dkDesc),
        binding.pointer(dvDesc, kinds.cudnnSeqDataDescriptor_t, "dvDesc"),
        extents.device(binding, dvalues, "dvalues", handle, extents.described, dvDesc),
        extents.device(binding, values, "values", handle, extents.described, dvDesc), weightSizeInBytes,
        extents.device(binding, weights, "weights", handle, extents.sized, weightSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        reserveSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes))
    guards.not_blank(binding, "cudnnMultiHeadAttnBackwardData", attnDesc, doDesc, dqDesc, dkDesc, dvDesc)
    status = lib.cudnnMultiHeadAttnBackwardData(binding.number, *passed)
    if status:
        raise binding.error("cudnnMultiHeadAttnBackwardData", status)


def cudnnMultiHeadAttnBackwardWeights(
        binding: Binding, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t, addGrad: int,
        qDesc: kinds.cudnnSeqDataDescriptor_t, queries: DeviceMemory, kDesc: kinds.cudnnSeqDataDescriptor_t,
        keys: DeviceMemory, vDesc: kinds.cudnnSeqDataDescriptor_t, values: DeviceMemory,
        doDesc: kinds.cudnnSeqDataDescriptor_t, dout: DeviceMemory, weightSizeInBytes: int,
        weights: DeviceMemory, dweights: DeviceMemory, workSpaceSizeInBytes: int, workSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int, reserveSpace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnMultiHeadAttnBackwardWeights(
        cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, cudnnWgradMode_t addGrad,
        const cudnnSeqDataDescriptor_t qDesc, const void *queries,
        const cudnnSeqDataDescriptor_t kDesc, const void *keys, const cudnnSeqDataDescriptor_t vDesc,
        const void *values, const cudnnSeqDataDescriptor_t doDesc, const void *dout,
        size_t weightSizeInBytes, const void *weights, void *dweights, size_t workSpaceSizeInBytes,
        void *workSpace, size_t reserveSpaceSizeInBytes, void *reserveSpace)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(addGrad, "addGrad", "cudnnWgradMode_t")
    host.check_integer(weightSizeInBytes, "weightSizeInBytes")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    guards.reserve_space(binding, reserveSpace)
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"), addGrad,
        binding.pointer(qDesc, kinds.cudnnSeqDataDescriptor_t, "qDesc"),
        extents.device(binding, queries, "queries", handle, extents.described, qDesc),
        binding.pointer(kDesc, kinds.cudnnSeqDataDescriptor_t, "kDesc"),
        extents.device(binding, keys, "keys", handle, extents.described, kDesc),
        binding.pointer(vDesc, kinds.cudnnSeqDataDescriptor_t, "vDesc"),
        extents.device(binding, values, "values", handle, extents.described, vDesc),
        binding.pointer(doDesc, kinds.cudnnSeqDataDescriptor_t, "doDesc"),
        extents.device(binding, dout, "dout", handle, extents.described, doDesc), weightSizeInBytes,
        extents.device(binding, weights, "weights", handle, extents.sized, weightSizeInBytes),
        extents.device(binding, dweights, "dweights", handle, extents.sized, weightSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        reserveSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes))
    guards.not_blank(binding, "cudnnMultiHeadAttnBackwardWeights", attnDesc, qDesc, kDesc, vDesc, doDesc)
    status = lib.cudnnMultiHeadAttnBackwardWeights(binding.number, *passed)
    if status:
        raise binding.error("cudnnMultiHeadAttnBackwardWeights", status)


def cudnnMultiHeadAttnForward(
        binding: Binding, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t, currIdx: int,
        loWinIdx: HostArray[int], hiWinIdx: HostArray[int], devSeqLengthsQO: DeviceMemory,
        devSeqLengthsKV: DeviceMemory, qDesc: kinds.cudnnSeqDataDescriptor_t, queries: DeviceMemory,
        residuals: DeviceMemory, kDesc: kinds.cudnnSeqDataDescriptor_t, keys: DeviceMemory,
        vDesc: kinds.cudnnSeqDataDescriptor_t, values: DeviceMemory, oDesc: kinds.cudnnSeqDataDescriptor_t,
        out: DeviceMemory, weightSizeInBytes: int, weights: DeviceMemory, workSpaceSizeInBytes: int,
        workSpace: DeviceMemory, reserveSpaceSizeInBytes: int, reserveSpace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnMultiHeadAttnForward(
        cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, int currIdx, const int loWinIdx[],
        const int hiWinIdx[], const int devSeqLengthsQO[], const int devSeqLengthsKV[],
        const cudnnSeqDataDescriptor_t qDesc, const void *queries, const void *residuals,
        const cudnnSeqDataDescriptor_t kDesc, const void *keys, const cudnnSeqDataDescriptor_t vDesc,
        const void *values, const cudnnSeqDataDescriptor_t oDesc, void *out, size_t weightSizeInBytes,
        const void *weights, size_t workSpaceSizeInBytes, void *workSpace,
        size_t reserveSpaceSizeInBytes, void *reserveSpace)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(currIdx, "currIdx")
    host.check_integer(weightSizeInBytes, "weightSizeInBytes")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    guards.attention_windows(binding, qDesc, loWinIdx, hiWinIdx, currIdx)
    guards.reserve_space(binding, reserveSpace, reserveSpaceSizeInBytes)
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"), currIdx,
        host.array("int[]", loWinIdx, 0, "loWinIdx"), host.array("int[]", hiWinIdx, 0, "hiWinIdx"),
        extents.device(binding, devSeqLengthsQO, "devSeqLengthsQO", handle, extents.sequence_lengths, qDesc),
        extents.device(binding, devSeqLengthsKV, "devSeqLengthsKV", handle, extents.sequence_lengths, kDesc),
        binding.pointer(qDesc, kinds.cudnnSeqDataDescriptor_t, "qDesc"),
        extents.device(binding, queries, "queries", handle, extents.described, qDesc),
        extents.device(binding, residuals, "residuals", handle, extents.described, qDesc),
        binding.pointer(kDesc, kinds.cudnnSeqDataDescriptor_t, "kDesc"),
        extents.device(binding, keys, "keys", handle, extents.described, kDesc),
        binding.pointer(vDesc, kinds.cudnnSeqDataDescriptor_t, "vDesc"),
        extents.device(binding, values, "values", handle, extents.described, vDesc),
        binding.pointer(oDesc, kinds.cudnnSeqDataDescriptor_t, "oDesc"),
        extents.device(binding, out, "out", handle, extents.described, oDesc), weightSizeInBytes,
        extents.device(binding, weights, "weights", handle, extents.sized, weightSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        reserveSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes))
    guards.not_blank(binding, "cudnnMultiHeadAttnForward", attnDesc, qDesc, kDesc, vDesc, oDesc)
    status = lib.cudnnMultiHeadAttnForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnMultiHeadAttnForward", status)


def cudnnNormalizationBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, normOps: int, algo: int,
        alphaDataDiff: float, betaDataDiff: float, alphaParamDiff: float, betaParamDiff: float,
        xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
        yDesc: kinds.cudnnTensorDescriptor_t | None, yData: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dyData: DeviceMemory,
        dzDesc: kinds.cudnnTensorDescriptor_t | None, dzData: DeviceMemory,
        dxDesc: kinds.cudnnTensorDescriptor_t, dxData: DeviceMemory,
        dNormScaleBiasDesc: kinds.cudnnTensorDescriptor_t, normScaleData: DeviceMemory,
        normBiasData: DeviceMemory, dNormScaleData: DeviceMemory, dNormBiasData: DeviceMemory, epsilon: float,
        normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, savedMean: DeviceMemory,
        savedInvVariance: DeviceMemory, activationDesc: kinds.cudnnActivationDescriptor_t | None,
        workSpace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int, groupCnt: int) -> None:
    """cudnnStatus_t cudnnNormalizationBackward(
        cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
        const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff,
        const void *betaParamDiff, const cudnnTensorDescriptor_t xDesc, const void *xData,
        const cudnnTensorDescriptor_t yDesc, const void *yData, const cudnnTensorDescriptor_t dyDesc,
        const void *dyData, const cudnnTensorDescriptor_t dzDesc, void *dzData,
        const cudnnTensorDescriptor_t dxDesc, void *dxData,
        const cudnnTensorDescriptor_t dNormScaleBiasDesc, const void *normScaleData,
        const void *normBiasData, void *dNormScaleData, void *dNormBiasData, double epsilon,
        const cudnnTensorDescriptor_t normMeanVarDesc, const void *savedMean,
        const void *savedInvVariance, cudnnActivationDescriptor_t activationDesc, void *workSpace,
        size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt)

    In 8.0.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(normOps, "normOps", "cudnnNormOps_t")
    host.check_integer(algo, "algo", "cudnnNormAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    host.check_integer(groupCnt, "groupCnt")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, normOps, algo,
        host.scale(binding, alphaDataDiff, xDesc, "alphaDataDiff"),
        host.scale(binding, betaDataDiff, xDesc, "betaDataDiff"),
        host.scale(binding, alphaParamDiff, xDesc, "alphaParamDiff"),
        host.scale(binding, betaParamDiff, xDesc, "betaParamDiff"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, xData, "xData", handle, extents.described, xDesc),
        binding.optional(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, yData, "yData", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dyData, "dyData", handle, extents.described, dyDesc),
        binding.optional(dzDesc, kinds.cudnnTensorDescriptor_t, "dzDesc"),
        extents.device(binding, dzData, "dzData", handle, extents.described, dzDesc),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dxData, "dxData", handle, extents.described, dxDesc),
        binding.pointer(dNormScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "dNormScaleBiasDesc"),
        extents.device(binding, normScaleData, "normScaleData", handle, extents.described, dNormScaleBiasDesc),
        extents.device(binding, normBiasData, "normBiasData", handle, extents.described, dNormScaleBiasDesc),
        extents.device(binding, dNormScaleData, "dNormScaleData", handle, extents.described, dNormScaleBiasDesc),
        extents.device(binding, dNormBiasData, "dNormBiasData", handle, extents.described, dNormScaleBiasDesc),
        epsilon, binding.optional(normMeanVarDesc, kinds.cudnnTensorDescriptor_t, "normMeanVarDesc"),
        extents.device(binding, savedMean, "savedMean", handle, extents.described, normMeanVarDesc),
        extents.device(binding, savedInvVariance, "savedInvVariance", handle, extents.described, normMeanVarDesc),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes, groupCnt)
    guards.not_null(binding, "cudnnNormalizationBackward", handle)
    guards.described_if_given(
        binding, "cudnnNormalizationBackward", normMeanVarDesc, savedMean, savedInvVariance)
    status = lib.cudnnNormalizationBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnNormalizationBackward", status)


def cudnnNormalizationForwardInference(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, normOps: int, algo: int, alpha: float,
        beta: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
        normScaleBiasDesc: kinds.cudnnTensorDescriptor_t, normScale: DeviceMemory, normBias: DeviceMemory,
        normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, estimatedMean: DeviceMemory,
        estimatedVariance: DeviceMemory, zDesc: kinds.cudnnTensorDescriptor_t | None, z: DeviceMemory,
        activationDesc: kinds.cudnnActivationDescriptor_t | None, yDesc: kinds.cudnnTensorDescriptor_t,
        y: DeviceMemory, epsilon: float, groupCnt: int) -> None:
    """cudnnStatus_t cudnnNormalizationForwardInference(
        cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
        const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc, const void *x,
        const cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale, const void *normBias,
        const cudnnTensorDescriptor_t normMeanVarDesc, const void *estimatedMean,
        const void *estimatedVariance, const cudnnTensorDescriptor_t zDesc, const void *z,
        cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t yDesc, void *y,
        double epsilon, int groupCnt)

    In 8.0.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(normOps, "normOps", "cudnnNormOps_t")
    host.check_integer(algo, "algo", "cudnnNormAlgo_t")
    host.check_integer(groupCnt, "groupCnt")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, normOps, algo,
        host.scale(binding, alpha, xDesc, "alpha"), host.scale(binding, beta, xDesc, "beta"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(normScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "normScaleBiasDesc"),
        extents.device(binding, normScale, "normScale", handle, extents.described, normScaleBiasDesc),
        extents.device(binding, normBias, "normBias", handle, extents.described, normScaleBiasDesc),
        binding.optional(normMeanVarDesc, kinds.cudnnTensorDescriptor_t, "normMeanVarDesc"),
        extents.device(binding, estimatedMean, "estimatedMean", handle, extents.described, normMeanVarDesc),
        extents.device(binding, estimatedVariance, "estimatedVariance", handle, extents.described, normMeanVarDesc),
        binding.optional(zDesc, kinds.cudnnTensorDescriptor_t, "zDesc"),
        extents.device(binding, z, "z", handle, extents.described, zDesc),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc), epsilon, groupCnt)
    guards.not_null(binding, "cudnnNormalizationForwardInference", handle)
    guards.described_if_given(
        binding, "cudnnNormalizationForwardInference", normMeanVarDesc, estimatedMean, estimatedVariance)
    status = lib.cudnnNormalizationForwardInference(binding.number, *passed)
    if status:
        raise binding.error("cudnnNormalizationForwardInference", status)


def cudnnNormalizationForwardTraining(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, normOps: int, algo: int, alpha: float,
        beta: float, xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
        normScaleBiasDesc: kinds.cudnnTensorDescriptor_t, normScale: DeviceMemory, normBias: DeviceMemory,
        exponentialAverageFactor: float, normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None,
        resultRunningMean: DeviceMemory, resultRunningVariance: DeviceMemory, epsilon: float,
        resultSaveMean: DeviceMemory, resultSaveInvVariance: DeviceMemory,
        activationDesc: kinds.cudnnActivationDescriptor_t | None, zDesc: kinds.cudnnTensorDescriptor_t | None,
        zData: DeviceMemory, yDesc: kinds.cudnnTensorDescriptor_t, yData: DeviceMemory,
        workspace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
        reserveSpaceSizeInBytes: int, groupCnt: int) -> None:
    """cudnnStatus_t cudnnNormalizationForwardTraining(
        cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
        const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc, const void *xData,
        const cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale, const void *normBias,
        double exponentialAverageFactor, const cudnnTensorDescriptor_t normMeanVarDesc,
        void *resultRunningMean, void *resultRunningVariance, double epsilon, void *resultSaveMean,
        void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc,
        const cudnnTensorDescriptor_t zDesc, const void *zData, const cudnnTensorDescriptor_t yDesc,
        void *yData, void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace,
        size_t reserveSpaceSizeInBytes, int groupCnt)

    In 8.0.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnNormMode_t")
    host.check_integer(normOps, "normOps", "cudnnNormOps_t")
    host.check_integer(algo, "algo", "cudnnNormAlgo_t")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    host.check_integer(groupCnt, "groupCnt")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), mode, normOps, algo,
        host.scale(binding, alpha, xDesc, "alpha"), host.scale(binding, beta, xDesc, "beta"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, xData, "xData", handle, extents.described, xDesc),
        binding.pointer(normScaleBiasDesc, kinds.cudnnTensorDescriptor_t, "normScaleBiasDesc"),
        extents.device(binding, normScale, "normScale", handle, extents.described, normScaleBiasDesc),
        extents.device(binding, normBias, "normBias", handle, extents.described, normScaleBiasDesc),
        exponentialAverageFactor,
        binding.optional(normMeanVarDesc, kinds.cudnnTensorDescriptor_t, "normMeanVarDesc"),
        extents.device(binding, resultRunningMean, "resultRunningMean", handle, extents.described, normMeanVarDesc),
        extents.device(binding, resultRunningVariance, "resultRunningVariance", handle, extents.described, normMeanVarDesc),
        epsilon,
        extents.device(binding, resultSaveMean, "resultSaveMean", handle, extents.described, normMeanVarDesc),
        extents.device(binding, resultSaveInvVariance, "resultSaveInvVariance", handle, extents.described, normMeanVarDesc),
        binding.optional(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        binding.optional(zDesc, kinds.cudnnTensorDescriptor_t, "zDesc"),
        extents.device(binding, zData, "zData", handle, extents.described, zDesc),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, yData, "yData", handle, extents.described, yDesc),
        extents.device(binding, workspace, "workspace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes, groupCnt)
    guards.not_null(binding, "cudnnNormalizationForwardTraining", handle)
    guards.described_if_given(
        binding, "cudnnNormalizationForwardTraining", normMeanVarDesc, resultRunningMean,
        resultRunningVariance, resultSaveMean, resultSaveInvVariance)
    status = lib.cudnnNormalizationForwardTraining(binding.number, *passed)
    if status:
        raise binding.error("cudnnNormalizationForwardTraining", status)


def cudnnOpTensor(
        binding: Binding, handle: kinds.cudnnHandle_t, opTensorDesc: kinds.cudnnOpTensorDescriptor_t,
        alpha1: float, aDesc: kinds.cudnnTensorDescriptor_t, A: DeviceMemory, alpha2: float,
        bDesc: kinds.cudnnTensorDescriptor_t, B: DeviceMemory, beta: float,
        cDesc: kinds.cudnnTensorDescriptor_t, C: DeviceMemory) -> None:
    """cudnnStatus_t cudnnOpTensor(
        cudnnHandle_t handle, const cudnnOpTensorDescriptor_t opTensorDesc, const void *alpha1,
        const cudnnTensorDescriptor_t aDesc, const void *A, const void *alpha2,
        const cudnnTensorDescriptor_t bDesc, const void *B, const void *beta,
        const cudnnTensorDescriptor_t cDesc, void *C)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnOpTensor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(opTensorDesc, kinds.cudnnOpTensorDescriptor_t, "opTensorDesc"),
        host.scale(binding, alpha1, aDesc, "alpha1"),
        binding.pointer(aDesc, kinds.cudnnTensorDescriptor_t, "aDesc"),
        extents.device(binding, A, "A", handle, extents.described, aDesc),
        host.scale(binding, alpha2, bDesc, "alpha2"),
        binding.pointer(bDesc, kinds.cudnnTensorDescriptor_t, "bDesc"),
        extents.device(binding, B, "B", handle, extents.described, bDesc),
        host.scale(binding, beta, cDesc, "beta"),
        binding.pointer(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"),
        extents.device(binding, C, "C", handle, extents.described, cDesc))
    if status:
        raise binding.error("cudnnOpTensor", status)


def cudnnOpsInferVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnOpsInferVersionCheck(void)

    In 8.0.5 to 8.9.7.
    """
    status = lib.cudnnOpsInferVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnOpsInferVersionCheck", status)


def cudnnOpsTrainVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnOpsTrainVersionCheck(void)

    In 8.0.5 to 8.9.7.
    """
    status = lib.cudnnOpsTrainVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnOpsTrainVersionCheck", status)


def cudnnOpsVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnOpsVersionCheck(void)

    In 9.0.0 and later.
    """
    status = lib.cudnnOpsVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnOpsVersionCheck", status)


def cudnnPoolingBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, poolingDesc: kinds.cudnnPoolingDescriptor_t,
        alpha: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
        dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
    """cudnnStatus_t cudnnPoolingBackward(
        cudnnHandle_t handle, const cudnnPoolingDescriptor_t poolingDesc, const void *alpha,
        const cudnnTensorDescriptor_t yDesc, const void *y, const cudnnTensorDescriptor_t dyDesc,
        const void *dy, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t dxDesc, void *dx)

    In 7.6.5 and later. Deprecated.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"),
        host.scale(binding, alpha, yDesc, "alpha"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, dxDesc, "beta"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc))
    guards.not_blank(binding, "cudnnPoolingBackward", poolingDesc)
    guards.have_dimensions(binding, "cudnnPoolingBackward", yDesc, dyDesc, xDesc, dxDesc)
    status = lib.cudnnPoolingBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnPoolingBackward", status)


def cudnnPoolingForward(
        binding: Binding, handle: kinds.cudnnHandle_t, poolingDesc: kinds.cudnnPoolingDescriptor_t,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnPoolingForward(
        cudnnHandle_t handle, const cudnnPoolingDescriptor_t poolingDesc, const void *alpha,
        const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later. Deprecated.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    guards.not_blank(binding, "cudnnPoolingForward", poolingDesc)
    guards.have_dimensions(binding, "cudnnPoolingForward", xDesc, yDesc)
    status = lib.cudnnPoolingForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnPoolingForward", status)


def cudnnQueryRuntimeError(
        binding: Binding, handle: kinds.cudnnHandle_t, mode: int, tag: int | None) -> enums.cudnnStatus_t:
    """cudnnStatus_t cudnnQueryRuntimeError(
        cudnnHandle_t handle, cudnnStatus_t *rstatus, cudnnErrQueryMode_t mode,
        cudnnRuntimeTag_t *tag)

    In 7.6.5 and later. Deprecated. Returns rstatus.
    """
    host.check_integer(mode, "mode", "cudnnErrQueryMode_t")
    rstatus = ffi.new("cudnnStatus_t *")
    status = lib.cudnnQueryRuntimeError(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), rstatus, mode,
        pointers.address(tag, "tag"))
    if status:
        raise binding.error("cudnnQueryRuntimeError", status)
    return binding.member("cudnnStatus_t", rstatus[0])


def cudnnRNNBackwardData(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
        dyDesc: Sequence[kinds.cudnnTensorDescriptor_t], dy: DeviceMemory,
        dhyDesc: kinds.cudnnTensorDescriptor_t | None, dhy: DeviceMemory,
        dcyDesc: kinds.cudnnTensorDescriptor_t | None, dcy: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, hxDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
        dxDesc: Sequence[kinds.cudnnTensorDescriptor_t], dx: DeviceMemory,
        dhxDesc: kinds.cudnnTensorDescriptor_t | None, dhx: DeviceMemory,
        dcxDesc: kinds.cudnnTensorDescriptor_t | None, dcx: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNBackwardData(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *yDesc, const void *y, const cudnnTensorDescriptor_t *dyDesc,
        const void *dy, const cudnnTensorDescriptor_t dhyDesc, const void *dhy,
        const cudnnTensorDescriptor_t dcyDesc, const void *dcy, const cudnnFilterDescriptor_t wDesc,
        const void *w, const cudnnTensorDescriptor_t hxDesc, const void *hx,
        const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnTensorDescriptor_t *dxDesc,
        void *dx, const cudnnTensorDescriptor_t dhxDesc, void *dhx,
        const cudnnTensorDescriptor_t dcxDesc, void *dcx, void *workSpace,
        size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        objects.array(binding, dyDesc, kinds.cudnnTensorDescriptor_t, seqLength, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.time_steps, dyDesc, seqLength),
        binding.optional(dhyDesc, kinds.cudnnTensorDescriptor_t, "dhyDesc"),
        extents.device(binding, dhy, "dhy", handle, extents.described, dhyDesc),
        binding.optional(dcyDesc, kinds.cudnnTensorDescriptor_t, "dcyDesc"),
        extents.device(binding, dcy, "dcy", handle, extents.described, dcyDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        objects.array(binding, dxDesc, kinds.cudnnTensorDescriptor_t, seqLength, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.time_steps, dxDesc, seqLength),
        binding.optional(dhxDesc, kinds.cudnnTensorDescriptor_t, "dhxDesc"),
        extents.device(binding, dhx, "dhx", handle, extents.described, dhxDesc),
        binding.optional(dcxDesc, kinds.cudnnTensorDescriptor_t, "dcxDesc"),
        extents.device(binding, dcx, "dcx", handle, extents.described, dcxDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNBackwardData", rnnDesc)
    status = lib.cudnnRNNBackwardData(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNBackwardData", status)


def cudnnRNNBackwardDataEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, dyDesc: kinds.cudnnRNNDataDescriptor_t,
        dy: DeviceMemory, dcDesc: kinds.cudnnRNNDataDescriptor_t | None, dcAttn: DeviceMemory,
        dhyDesc: kinds.cudnnTensorDescriptor_t | None, dhy: DeviceMemory,
        dcyDesc: kinds.cudnnTensorDescriptor_t | None, dcy: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, hxDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
        dxDesc: kinds.cudnnRNNDataDescriptor_t, dx: DeviceMemory,
        dhxDesc: kinds.cudnnTensorDescriptor_t | None, dhx: DeviceMemory,
        dcxDesc: kinds.cudnnTensorDescriptor_t | None, dcx: DeviceMemory,
        dkDesc: kinds.cudnnRNNDataDescriptor_t | None, dkeys: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNBackwardDataEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
        const cudnnRNNDataDescriptor_t yDesc, const void *y, const cudnnRNNDataDescriptor_t dyDesc,
        const void *dy, const cudnnRNNDataDescriptor_t dcDesc, const void *dcAttn,
        const cudnnTensorDescriptor_t dhyDesc, const void *dhy, const cudnnTensorDescriptor_t dcyDesc,
        const void *dcy, const cudnnFilterDescriptor_t wDesc, const void *w,
        const cudnnTensorDescriptor_t hxDesc, const void *hx, const cudnnTensorDescriptor_t cxDesc,
        const void *cx, const cudnnRNNDataDescriptor_t dxDesc, void *dx,
        const cudnnTensorDescriptor_t dhxDesc, void *dhx, const cudnnTensorDescriptor_t dcxDesc,
        void *dcx, const cudnnRNNDataDescriptor_t dkDesc, void *dkeys, void *workSpace,
        size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnRNNDataDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        binding.optional(dcDesc, kinds.cudnnRNNDataDescriptor_t, "dcDesc"),
        extents.device(binding, dcAttn, "dcAttn", handle, extents.described, dcDesc),
        binding.optional(dhyDesc, kinds.cudnnTensorDescriptor_t, "dhyDesc"),
        extents.device(binding, dhy, "dhy", handle, extents.described, dhyDesc),
        binding.optional(dcyDesc, kinds.cudnnTensorDescriptor_t, "dcyDesc"),
        extents.device(binding, dcy, "dcy", handle, extents.described, dcyDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(dxDesc, kinds.cudnnRNNDataDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc),
        binding.optional(dhxDesc, kinds.cudnnTensorDescriptor_t, "dhxDesc"),
        extents.device(binding, dhx, "dhx", handle, extents.described, dhxDesc),
        binding.optional(dcxDesc, kinds.cudnnTensorDescriptor_t, "dcxDesc"),
        extents.device(binding, dcx, "dcx", handle, extents.described, dcxDesc),
        binding.optional(dkDesc, kinds.cudnnRNNDataDescriptor_t, "dkDesc"),
        extents.device(binding, dkeys, "dkeys", handle, extents.described, dkDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNBackwardDataEx", rnnDesc, yDesc, dyDesc, dxDesc)
    status = lib.cudnnRNNBackwardDataEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNBackwardDataEx", status)


def cudnnRNNBackwardData_v8(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        devSeqLengths: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, dy: DeviceMemory,
        xDesc: kinds.cudnnRNNDataDescriptor_t, dx: DeviceMemory, hDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, dhy: DeviceMemory, dhx: DeviceMemory, cDesc: kinds.cudnnTensorDescriptor_t | None,
        cx: DeviceMemory, dcy: DeviceMemory, dcx: DeviceMemory, weightSpaceSize: int,
        weightSpace: DeviceMemory, workSpaceSize: int, workSpace: DeviceMemory, reserveSpaceSize: int,
        reserveSpace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnRNNBackwardData_v8(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int32_t devSeqLengths[],
        cudnnRNNDataDescriptor_t yDesc, const void *y, const void *dy, cudnnRNNDataDescriptor_t xDesc,
        void *dx, cudnnTensorDescriptor_t hDesc, const void *hx, const void *dhy, void *dhx,
        cudnnTensorDescriptor_t cDesc, const void *cx, const void *dcy, void *dcx,
        size_t weightSpaceSize, const void *weightSpace, size_t workSpaceSize, void *workSpace,
        size_t reserveSpaceSize, void *reserveSpace)

    In 8.0.5 and later.
    """
    host.check_integer(weightSpaceSize, "weightSpaceSize")
    host.check_integer(workSpaceSize, "workSpaceSize")
    host.check_integer(reserveSpaceSize, "reserveSpaceSize")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        extents.device(binding, devSeqLengths, "devSeqLengths", handle, extents.sequence_lengths, xDesc),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        extents.device(binding, dy, "dy", handle, extents.described, yDesc),
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, xDesc),
        binding.optional(hDesc, kinds.cudnnTensorDescriptor_t, "hDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hDesc),
        extents.device(binding, dhy, "dhy", handle, extents.described, hDesc),
        extents.device(binding, dhx, "dhx", handle, extents.described, hDesc),
        binding.optional(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cDesc),
        extents.device(binding, dcy, "dcy", handle, extents.described, cDesc),
        extents.device(binding, dcx, "dcx", handle, extents.described, cDesc), weightSpaceSize,
        extents.device(binding, weightSpace, "weightSpace", handle, extents.sized, weightSpaceSize),
        workSpaceSize, extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSize),
        reserveSpaceSize,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSize))
    guards.not_blank(binding, "cudnnRNNBackwardData_v8", rnnDesc, yDesc, xDesc)
    status = lib.cudnnRNNBackwardData_v8(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNBackwardData_v8", status)


def cudnnRNNBackwardWeights(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
        hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
        yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, dwDesc: kinds.cudnnFilterDescriptor_t, dw: DeviceMemory,
        reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNBackwardWeights(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t *yDesc, const void *y, const void *workSpace,
        size_t workSpaceSizeInBytes, const cudnnFilterDescriptor_t dwDesc, void *dw,
        const void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"),
        extents.device(binding, x, "x", handle, extents.time_steps, xDesc, seqLength),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"),
        extents.device(binding, dw, "dw", handle, extents.described, dwDesc),
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNBackwardWeights", rnnDesc)
    status = lib.cudnnRNNBackwardWeights(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNBackwardWeights", status)


def cudnnRNNBackwardWeightsEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory, hxDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, dwDesc: kinds.cudnnFilterDescriptor_t, dw: DeviceMemory,
        reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNBackwardWeightsEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
        const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnRNNDataDescriptor_t yDesc, const void *y, void *workSpace,
        size_t workSpaceSizeInBytes, const cudnnFilterDescriptor_t dwDesc, void *dw,
        void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes, binding.pointer(dwDesc, kinds.cudnnFilterDescriptor_t, "dwDesc"),
        extents.device(binding, dw, "dw", handle, extents.described, dwDesc),
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNBackwardWeightsEx", rnnDesc, xDesc, yDesc)
    status = lib.cudnnRNNBackwardWeightsEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNBackwardWeightsEx", status)


def cudnnRNNBackwardWeights_v8(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, addGrad: int,
        devSeqLengths: DeviceMemory, xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory,
        hDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t,
        y: DeviceMemory, weightSpaceSize: int, dweightSpace: DeviceMemory, workSpaceSize: int,
        workSpace: DeviceMemory, reserveSpaceSize: int, reserveSpace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnRNNBackwardWeights_v8(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnWgradMode_t addGrad,
        const int32_t devSeqLengths[], cudnnRNNDataDescriptor_t xDesc, const void *x,
        cudnnTensorDescriptor_t hDesc, const void *hx, cudnnRNNDataDescriptor_t yDesc, const void *y,
        size_t weightSpaceSize, void *dweightSpace, size_t workSpaceSize, void *workSpace,
        size_t reserveSpaceSize, void *reserveSpace)

    In 8.0.5 and later.
    """
    host.check_integer(addGrad, "addGrad", "cudnnWgradMode_t")
    host.check_integer(weightSpaceSize, "weightSpaceSize")
    host.check_integer(workSpaceSize, "workSpaceSize")
    host.check_integer(reserveSpaceSize, "reserveSpaceSize")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), addGrad,
        extents.device(binding, devSeqLengths, "devSeqLengths", handle, extents.sequence_lengths, xDesc),
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.optional(hDesc, kinds.cudnnTensorDescriptor_t, "hDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hDesc),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc), weightSpaceSize,
        extents.device(binding, dweightSpace, "dweightSpace", handle, extents.sized, weightSpaceSize),
        workSpaceSize, extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSize),
        reserveSpaceSize,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSize))
    guards.not_blank(binding, "cudnnRNNBackwardWeights_v8", rnnDesc, xDesc, yDesc)
    status = lib.cudnnRNNBackwardWeights_v8(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNBackwardWeights_v8", status)


def cudnnRNNForward(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, fwdMode: int,
        devSeqLengths: DeviceMemory, xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory,
        yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, hDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, hy: DeviceMemory, cDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
        cy: DeviceMemory, weightSpaceSize: int, weightSpace: DeviceMemory, workSpaceSize: int,
        workSpace: DeviceMemory, reserveSpaceSize: int, reserveSpace: DeviceMemory) -> None:
    """cudnnStatus_t cudnnRNNForward(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
        const int32_t devSeqLengths[], cudnnRNNDataDescriptor_t xDesc, const void *x,
        cudnnRNNDataDescriptor_t yDesc, void *y, cudnnTensorDescriptor_t hDesc, const void *hx,
        void *hy, cudnnTensorDescriptor_t cDesc, const void *cx, void *cy, size_t weightSpaceSize,
        const void *weightSpace, size_t workSpaceSize, void *workSpace, size_t reserveSpaceSize,
        void *reserveSpace)

    In 8.0.5 and later.
    """
    host.check_integer(fwdMode, "fwdMode", "cudnnForwardMode_t")
    host.check_integer(weightSpaceSize, "weightSpaceSize")
    host.check_integer(workSpaceSize, "workSpaceSize")
    host.check_integer(reserveSpaceSize, "reserveSpaceSize")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), fwdMode,
        extents.device(binding, devSeqLengths, "devSeqLengths", handle, extents.sequence_lengths, xDesc),
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.optional(hDesc, kinds.cudnnTensorDescriptor_t, "hDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hDesc),
        extents.device(binding, hy, "hy", handle, extents.described, hDesc),
        binding.optional(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cDesc),
        extents.device(binding, cy, "cy", handle, extents.described, cDesc), weightSpaceSize,
        extents.device(binding, weightSpace, "weightSpace", handle, extents.sized, weightSpaceSize),
        workSpaceSize, extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSize),
        reserveSpaceSize,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSize))
    guards.not_blank(binding, "cudnnRNNForward", rnnDesc, xDesc, yDesc)
    status = lib.cudnnRNNForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNForward", status)


def cudnnRNNForwardInference(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
        hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
        cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t,
        w: DeviceMemory, yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
        hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
        cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNForwardInference(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
        const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
        void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
        void *cy, void *workSpace, size_t workSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"),
        extents.device(binding, x, "x", handle, extents.time_steps, xDesc, seqLength),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        binding.optional(hyDesc, kinds.cudnnTensorDescriptor_t, "hyDesc"),
        extents.device(binding, hy, "hy", handle, extents.described, hyDesc),
        binding.optional(cyDesc, kinds.cudnnTensorDescriptor_t, "cyDesc"),
        extents.device(binding, cy, "cy", handle, extents.described, cyDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNForwardInference", rnnDesc)
    status = lib.cudnnRNNForwardInference(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNForwardInference", status)


def cudnnRNNForwardInferenceEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory, hxDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t,
        y: DeviceMemory, hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
        cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory,
        kDesc: kinds.cudnnRNNDataDescriptor_t | None, keys: DeviceMemory,
        cDesc: kinds.cudnnRNNDataDescriptor_t | None, cAttn: DeviceMemory,
        iDesc: kinds.cudnnRNNDataDescriptor_t | None, iAttn: DeviceMemory,
        qDesc: kinds.cudnnRNNDataDescriptor_t | None, queries: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNForwardInferenceEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
        const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
        const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnRNNDataDescriptor_t yDesc,
        void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
        void *cy, const cudnnRNNDataDescriptor_t kDesc, const void *keys,
        const cudnnRNNDataDescriptor_t cDesc, void *cAttn, const cudnnRNNDataDescriptor_t iDesc,
        void *iAttn, const cudnnRNNDataDescriptor_t qDesc, void *queries, void *workSpace,
        size_t workSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.optional(hyDesc, kinds.cudnnTensorDescriptor_t, "hyDesc"),
        extents.device(binding, hy, "hy", handle, extents.described, hyDesc),
        binding.optional(cyDesc, kinds.cudnnTensorDescriptor_t, "cyDesc"),
        extents.device(binding, cy, "cy", handle, extents.described, cyDesc),
        binding.optional(kDesc, kinds.cudnnRNNDataDescriptor_t, "kDesc"),
        extents.device(binding, keys, "keys", handle, extents.described, kDesc),
        binding.optional(cDesc, kinds.cudnnRNNDataDescriptor_t, "cDesc"),
        extents.device(binding, cAttn, "cAttn", handle, extents.described, cDesc),
        binding.optional(iDesc, kinds.cudnnRNNDataDescriptor_t, "iDesc"),
        extents.device(binding, iAttn, "iAttn", handle, extents.described, iDesc),
        binding.optional(qDesc, kinds.cudnnRNNDataDescriptor_t, "qDesc"),
        extents.device(binding, queries, "queries", handle, extents.described, qDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNForwardInferenceEx", rnnDesc, xDesc, yDesc)
    status = lib.cudnnRNNForwardInferenceEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNForwardInferenceEx", status)


def cudnnRNNForwardTraining(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
        xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
        hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
        cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t,
        w: DeviceMemory, yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
        hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
        cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNForwardTraining(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
        const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
        const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
        void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
        void *cy, void *workSpace, size_t workSpaceSizeInBytes, void *reserveSpace,
        size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(seqLength, "seqLength")
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), seqLength,
        objects.array(binding, xDesc, kinds.cudnnTensorDescriptor_t, seqLength, "xDesc"),
        extents.device(binding, x, "x", handle, extents.time_steps, xDesc, seqLength),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        objects.array(binding, yDesc, kinds.cudnnTensorDescriptor_t, seqLength, "yDesc"),
        extents.device(binding, y, "y", handle, extents.time_steps, yDesc, seqLength),
        binding.optional(hyDesc, kinds.cudnnTensorDescriptor_t, "hyDesc"),
        extents.device(binding, hy, "hy", handle, extents.described, hyDesc),
        binding.optional(cyDesc, kinds.cudnnTensorDescriptor_t, "cyDesc"),
        extents.device(binding, cy, "cy", handle, extents.described, cyDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNForwardTraining", rnnDesc)
    status = lib.cudnnRNNForwardTraining(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNForwardTraining", status)


def cudnnRNNForwardTrainingEx(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory, hxDesc: kinds.cudnnTensorDescriptor_t | None,
        hx: DeviceMemory, cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
        wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t,
        y: DeviceMemory, hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
        cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory,
        kDesc: kinds.cudnnRNNDataDescriptor_t | None, keys: DeviceMemory,
        cDesc: kinds.cudnnRNNDataDescriptor_t | None, cAttn: DeviceMemory,
        iDesc: kinds.cudnnRNNDataDescriptor_t | None, iAttn: DeviceMemory,
        qDesc: kinds.cudnnRNNDataDescriptor_t | None, queries: DeviceMemory, workSpace: DeviceMemory,
        workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnRNNForwardTrainingEx(
        cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
        const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
        const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
        const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnRNNDataDescriptor_t yDesc,
        void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
        void *cy, const cudnnRNNDataDescriptor_t kDesc, const void *keys,
        const cudnnRNNDataDescriptor_t cDesc, void *cAttn, const cudnnRNNDataDescriptor_t iDesc,
        void *iAttn, const cudnnRNNDataDescriptor_t qDesc, void *queries, void *workSpace,
        size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(workSpaceSizeInBytes, "workSpaceSizeInBytes")
    host.check_integer(reserveSpaceSizeInBytes, "reserveSpaceSizeInBytes")
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(xDesc, kinds.cudnnRNNDataDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        binding.optional(hxDesc, kinds.cudnnTensorDescriptor_t, "hxDesc"),
        extents.device(binding, hx, "hx", handle, extents.described, hxDesc),
        binding.optional(cxDesc, kinds.cudnnTensorDescriptor_t, "cxDesc"),
        extents.device(binding, cx, "cx", handle, extents.described, cxDesc),
        binding.pointer(wDesc, kinds.cudnnFilterDescriptor_t, "wDesc"),
        extents.device(binding, w, "w", handle, extents.described, wDesc),
        binding.pointer(yDesc, kinds.cudnnRNNDataDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.optional(hyDesc, kinds.cudnnTensorDescriptor_t, "hyDesc"),
        extents.device(binding, hy, "hy", handle, extents.described, hyDesc),
        binding.optional(cyDesc, kinds.cudnnTensorDescriptor_t, "cyDesc"),
        extents.device(binding, cy, "cy", handle, extents.described, cyDesc),
        binding.optional(kDesc, kinds.cudnnRNNDataDescriptor_t, "kDesc"),
        extents.device(binding, keys, "keys", handle, extents.described, kDesc),
        binding.optional(cDesc, kinds.cudnnRNNDataDescriptor_t, "cDesc"),
        extents.device(binding, cAttn, "cAttn", handle, extents.described, cDesc),
        binding.optional(iDesc, kinds.cudnnRNNDataDescriptor_t, "iDesc"),
        extents.device(binding, iAttn, "iAttn", handle, extents.described, iDesc),
        binding.optional(qDesc, kinds.cudnnRNNDataDescriptor_t, "qDesc"),
        extents.device(binding, queries, "queries", handle, extents.described, qDesc),
        extents.device(binding, workSpace, "workSpace", handle, extents.sized, workSpaceSizeInBytes),
        workSpaceSizeInBytes,
        extents.device(binding, reserveSpace, "reserveSpace", handle, extents.sized, reserveSpaceSizeInBytes),
        reserveSpaceSizeInBytes)
    guards.not_blank(binding, "cudnnRNNForwardTrainingEx", rnnDesc, xDesc, yDesc)
    status = lib.cudnnRNNForwardTrainingEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnRNNForwardTrainingEx", status)


def cudnnRNNGetClip(
        binding: Binding, handle: kinds.cudnnHandle_t,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNClipMode_t, enums.cudnnNanPropagation_t, float, float]:
    """cudnnStatus_t cudnnRNNGetClip(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode,
        cudnnNanPropagation_t *clipNanOpt, double *lclip, double *rclip)

    In 7.6.5 to 8.9.7. Deprecated. Returns clipMode, clipNanOpt, lclip, rclip.
    """
    clipMode = ffi.new("cudnnRNNClipMode_t *")
    clipNanOpt = ffi.new("cudnnNanPropagation_t *")
    lclip = ffi.new("double *")
    rclip = ffi.new("double *")
    status = lib.cudnnRNNGetClip(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), clipMode, clipNanOpt, lclip, rclip)
    if status:
        raise binding.error("cudnnRNNGetClip", status)
    return (
        binding.member("cudnnRNNClipMode_t", clipMode[0]),
        binding.member("cudnnNanPropagation_t", clipNanOpt[0]), lclip[0], rclip[0])


def cudnnRNNGetClip_v8(
        binding: Binding,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNClipMode_t, enums.cudnnNanPropagation_t, float, float]:
    """cudnnStatus_t cudnnRNNGetClip_v8(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode, cudnnNanPropagation_t *clipNanOpt,
        double *lclip, double *rclip)

    In 8.0.5 and later. Deprecated. Returns clipMode, clipNanOpt, lclip, rclip.
    """
    clipMode = ffi.new("cudnnRNNClipMode_t *")
    clipNanOpt = ffi.new("cudnnNanPropagation_t *")
    lclip = ffi.new("double *")
    rclip = ffi.new("double *")
    status = lib.cudnnRNNGetClip_v8(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), clipMode, clipNanOpt,
        lclip, rclip)
    if status:
        raise binding.error("cudnnRNNGetClip_v8", status)
    return (
        binding.member("cudnnRNNClipMode_t", clipMode[0]),
        binding.member("cudnnNanPropagation_t", clipNanOpt[0]), lclip[0], rclip[0])


def cudnnRNNGetClip_v9(
        binding: Binding,
        rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNClipMode_t, float, float]:
    """cudnnStatus_t cudnnRNNGetClip_v9(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode, double *lclip, double *rclip)

    In 9.0.0 and later. Returns clipMode, lclip, rclip.
    """
    clipMode = ffi.new("cudnnRNNClipMode_t *")
    lclip = ffi.new("double *")
    rclip = ffi.new("double *")
    status = lib.cudnnRNNGetClip_v9(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), clipMode, lclip,
        rclip)
    if status:
        raise binding.error("cudnnRNNGetClip_v9", status)
    return (binding.member("cudnnRNNClipMode_t", clipMode[0]), lclip[0], rclip[0])


def cudnnRNNSetClip(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, clipMode: int,
        clipNanOpt: int, lclip: float, rclip: float) -> None:
    """cudnnStatus_t cudnnRNNSetClip(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
        cudnnNanPropagation_t clipNanOpt, double lclip, double rclip)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(clipMode, "clipMode", "cudnnRNNClipMode_t")
    host.check_integer(clipNanOpt, "clipNanOpt", "cudnnNanPropagation_t")
    status = lib.cudnnRNNSetClip(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), clipMode, clipNanOpt, lclip, rclip)
    if status:
        raise binding.error("cudnnRNNSetClip", status)


def cudnnRNNSetClip_v8(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, clipMode: int, clipNanOpt: int, lclip: float,
        rclip: float) -> None:
    """cudnnStatus_t cudnnRNNSetClip_v8(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, cudnnNanPropagation_t clipNanOpt,
        double lclip, double rclip)

    In 8.0.5 and later. Deprecated.
    """
    host.check_integer(clipMode, "clipMode", "cudnnRNNClipMode_t")
    host.check_integer(clipNanOpt, "clipNanOpt", "cudnnNanPropagation_t")
    status = lib.cudnnRNNSetClip_v8(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), clipMode, clipNanOpt,
        lclip, rclip)
    if status:
        raise binding.error("cudnnRNNSetClip_v8", status)


def cudnnRNNSetClip_v9(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, clipMode: int, lclip: float,
        rclip: float) -> None:
    """cudnnStatus_t cudnnRNNSetClip_v9(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, double lclip, double rclip)

    In 9.0.0 and later.
    """
    host.check_integer(clipMode, "clipMode", "cudnnRNNClipMode_t")
    status = lib.cudnnRNNSetClip_v9(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), clipMode, lclip,
        rclip)
    if status:
        raise binding.error("cudnnRNNSetClip_v9", status)


def cudnnReduceTensor(
        binding: Binding, handle: kinds.cudnnHandle_t, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
        indices: DeviceMemory, indicesSizeInBytes: int, workspace: DeviceMemory, workspaceSizeInBytes: int,
        alpha: float, aDesc: kinds.cudnnTensorDescriptor_t, A: DeviceMemory, beta: float,
        cDesc: kinds.cudnnTensorDescriptor_t, C: DeviceMemory) -> None:
    """cudnnStatus_t cudnnReduceTensor(
        cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc, void *indices,
        size_t indicesSizeInBytes, void *workspace, size_t workspaceSizeInBytes, const void *alpha,
        const cudnnTensorDescriptor_t aDesc, const void *A, const void *beta,
        const cudnnTensorDescriptor_t cDesc, void *C)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(indicesSizeInBytes, "indicesSizeInBytes")
    host.check_integer(workspaceSizeInBytes, "workspaceSizeInBytes")
    status = lib.cudnnReduceTensor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(reduceTensorDesc, kinds.cudnnReduceTensorDescriptor_t, "reduceTensorDesc"),
        extents.device(binding, indices, "indices", handle, extents.sized, indicesSizeInBytes),
        indicesSizeInBytes,
        extents.device(binding, workspace, "workspace", handle, extents.sized, workspaceSizeInBytes),
        workspaceSizeInBytes, host.scale(binding, alpha, aDesc, "alpha"),
        binding.pointer(aDesc, kinds.cudnnTensorDescriptor_t, "aDesc"),
        extents.device(binding, A, "A", handle, extents.described, aDesc),
        host.scale(binding, beta, cDesc, "beta"),
        binding.pointer(cDesc, kinds.cudnnTensorDescriptor_t, "cDesc"),
        extents.device(binding, C, "C", handle, extents.described, cDesc))
    if status:
        raise binding.error("cudnnReduceTensor", status)


def cudnnReorderFilterAndBias(
        binding: Binding, handle: kinds.cudnnHandle_t, filterDesc: kinds.cudnnFilterDescriptor_t,
        reorderType: int, filterData: DeviceMemory, reorderedFilterData: DeviceMemory, reorderBias: int,
        biasData: DeviceMemory, reorderedBiasData: DeviceMemory) -> None:
    """cudnnStatus_t cudnnReorderFilterAndBias(
        cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
        cudnnReorderType_t reorderType, const void *filterData, void *reorderedFilterData,
        int reorderBias, const void *biasData, void *reorderedBiasData)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(reorderType, "reorderType", "cudnnReorderType_t")
    host.check_integer(reorderBias, "reorderBias")
    status = lib.cudnnReorderFilterAndBias(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), reorderType,
        extents.device(binding, filterData, "filterData", handle, extents.described, filterDesc),
        extents.device(binding, reorderedFilterData, "reorderedFilterData", handle, extents.described, filterDesc),
        reorderBias, extents.device(binding, biasData, "biasData", handle),
        extents.device(binding, reorderedBiasData, "reorderedBiasData", handle))
    if status:
        raise binding.error("cudnnReorderFilterAndBias", status)


def cudnnRestoreAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, algoSpace: HostMemory, algoSpaceSizeInBytes: int,
        algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> None:
    """cudnnStatus_t cudnnRestoreAlgorithm(
        cudnnHandle_t handle, void *algoSpace, size_t algoSpaceSizeInBytes,
        cudnnAlgorithmDescriptor_t algoDesc)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(algoSpaceSizeInBytes, "algoSpaceSizeInBytes")
    status = lib.cudnnRestoreAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.buffer(algoSpace, algoSpaceSizeInBytes, "algoSpace"), algoSpaceSizeInBytes,
        binding.pointer(algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"))
    if status:
        raise binding.error("cudnnRestoreAlgorithm", status)


def cudnnRestoreDropoutDescriptor(
        binding: Binding, dropoutDesc: kinds.cudnnDropoutDescriptor_t, handle: kinds.cudnnHandle_t,
        dropout: float, states: DeviceMemory, stateSizeInBytes: int, seed: int) -> None:
    """cudnnStatus_t cudnnRestoreDropoutDescriptor(
        cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void *states,
        size_t stateSizeInBytes, unsigned long long seed)

    In 7.6.5 and later.
    """
    host.check_integer(stateSizeInBytes, "stateSizeInBytes")
    host.check_integer(seed, "seed")
    status = lib.cudnnRestoreDropoutDescriptor(
        binding.number, binding.pointer(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"),
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), dropout,
        extents.device(binding, states, "states", handle, extents.sized, stateSizeInBytes), stateSizeInBytes,
        seed)
    if status:
        raise binding.error("cudnnRestoreDropoutDescriptor", status)
    objects.keep(dropoutDesc, "handle", handle)
    objects.keep_unless_null(dropoutDesc, "states", states)


def cudnnSaveAlgorithm(
        binding: Binding, handle: kinds.cudnnHandle_t, algoDesc: kinds.cudnnAlgorithmDescriptor_t,
        algoSpace: HostMemory, algoSpaceSizeInBytes: int) -> None:
    """cudnnStatus_t cudnnSaveAlgorithm(
        cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, void *algoSpace,
        size_t algoSpaceSizeInBytes)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(algoSpaceSizeInBytes, "algoSpaceSizeInBytes")
    status = lib.cudnnSaveAlgorithm(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"),
        host.buffer(algoSpace, algoSpaceSizeInBytes, "algoSpace"), algoSpaceSizeInBytes)
    if status:
        raise binding.error("cudnnSaveAlgorithm", status)


def cudnnScaleTensor(
        binding: Binding, handle: kinds.cudnnHandle_t, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
        alpha: float) -> None:
    """cudnnStatus_t cudnnScaleTensor(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t yDesc, void *y, const void *alpha)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnScaleTensor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        host.scale(binding, alpha, yDesc, "alpha"))
    if status:
        raise binding.error("cudnnScaleTensor", status)


def cudnnSetActivationDescriptor(
        binding: Binding, activationDesc: kinds.cudnnActivationDescriptor_t, mode: int, reluNanOpt: int,
        coef: float) -> None:
    """cudnnStatus_t cudnnSetActivationDescriptor(
        cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t mode,
        cudnnNanPropagation_t reluNanOpt, double coef)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnActivationMode_t")
    host.check_integer(reluNanOpt, "reluNanOpt", "cudnnNanPropagation_t")
    status = lib.cudnnSetActivationDescriptor(
        binding.number, binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        mode, reluNanOpt, coef)
    if status:
        raise binding.error("cudnnSetActivationDescriptor", status)


def cudnnSetActivationDescriptorSwishBeta(
        binding: Binding, activationDesc: kinds.cudnnActivationDescriptor_t, swish_beta: float) -> None:
    """cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(
        cudnnActivationDescriptor_t activationDesc, double swish_beta)

    In 8.2.1 and later. Deprecated.
    """
    status = lib.cudnnSetActivationDescriptorSwishBeta(
        binding.number, binding.pointer(activationDesc, kinds.cudnnActivationDescriptor_t, "activationDesc"),
        swish_beta)
    if status:
        raise binding.error("cudnnSetActivationDescriptorSwishBeta", status)


def cudnnSetAlgorithmDescriptor(
        binding: Binding, algoDesc: kinds.cudnnAlgorithmDescriptor_t, algorithm: Any) -> None:
    """cudnnStatus_t cudnnSetAlgorithmDescriptor(
        cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t algorithm)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    status = lib.cudnnSetAlgorithmDescriptor(
        binding.number, binding.pointer(algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"), algorithm)
    if status:
        raise binding.error("cudnnSetAlgorithmDescriptor", status)


def cudnnSetAlgorithmPerformance(
        binding: Binding, algoPerf: kinds.cudnnAlgorithmPerformance_t,
        algoDesc: kinds.cudnnAlgorithmDescriptor_t, status: int, time: float, memory: int) -> None:
    """cudnnStatus_t cudnnSetAlgorithmPerformance(
        cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t algoDesc,
        cudnnStatus_t status, float time, size_t memory)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(status, "status", "cudnnStatus_t")
    host.check_integer(memory, "memory")
    status_ = lib.cudnnSetAlgorithmPerformance(
        binding.number, binding.pointer(algoPerf, kinds.cudnnAlgorithmPerformance_t, "algoPerf"),
        objects.owned(binding, algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"), status, time, memory)
    if status_:
        raise binding.error("cudnnSetAlgorithmPerformance", status_)
    objects.transfer(algoDesc, algoPerf)


def cudnnSetAttnDescriptor(
        binding: Binding, attnDesc: kinds.cudnnAttnDescriptor_t, attnMode: int, nHeads: int, smScaler: float,
        dataType: int, computePrec: int, mathType: int,
        attnDropoutDesc: kinds.cudnnDropoutDescriptor_t | None,
        postDropoutDesc: kinds.cudnnDropoutDescriptor_t | None, qSize: int, kSize: int, vSize: int,
        qProjSize: int, kProjSize: int, vProjSize: int, oProjSize: int, qoMaxSeqLength: int,
        kvMaxSeqLength: int, maxBatchSize: int, maxBeamSize: int) -> None:
    """cudnnStatus_t cudnnSetAttnDescriptor(
        cudnnAttnDescriptor_t attnDesc, unsigned int attnMode, int nHeads, double smScaler,
        cudnnDataType_t dataType, cudnnDataType_t computePrec, cudnnMathType_t mathType,
        cudnnDropoutDescriptor_t attnDropoutDesc, cudnnDropoutDescriptor_t postDropoutDesc, int qSize,
        int kSize, int vSize, int qProjSize, int kProjSize, int vProjSize, int oProjSize,
        int qoMaxSeqLength, int kvMaxSeqLength, int maxBatchSize, int maxBeamSize)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(attnMode, "attnMode")
    host.check_integer(nHeads, "nHeads")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(computePrec, "computePrec", "cudnnDataType_t")
    host.check_integer(mathType, "mathType", "cudnnMathType_t")
    host.check_integer(qSize, "qSize")
    host.check_integer(kSize, "kSize")
    host.check_integer(vSize, "vSize")
    host.check_integer(qProjSize, "qProjSize")
    host.check_integer(kProjSize, "kProjSize")
    host.check_integer(vProjSize, "vProjSize")
    host.check_integer(oProjSize, "oProjSize")
    host.check_integer(qoMaxSeqLength, "qoMaxSeqLength")
    host.check_integer(kvMaxSeqLength, "kvMaxSeqLength")
    host.check_integer(maxBatchSize, "maxBatchSize")
    host.check_integer(maxBeamSize, "maxBeamSize")
    status = lib.cudnnSetAttnDescriptor(
        binding.number, binding.pointer(attnDesc, kinds.cudnnAttnDescriptor_t, "attnDesc"), attnMode, nHeads,
        smScaler, dataType, computePrec, mathType,
        binding.optional(attnDropoutDesc, kinds.cudnnDropoutDescriptor_t, "attnDropoutDesc"),
        binding.optional(postDropoutDesc, kinds.cudnnDropoutDescriptor_t, "postDropoutDesc"), qSize, kSize,
        vSize, qProjSize, kProjSize, vProjSize, oProjSize, qoMaxSeqLength, kvMaxSeqLength, maxBatchSize,
        maxBeamSize)
    if status:
        raise binding.error("cudnnSetAttnDescriptor", status)
    objects.keep(attnDesc, "attnDropoutDesc", attnDropoutDesc)
    objects.keep(attnDesc, "postDropoutDesc", postDropoutDesc)
    guards.note_set(binding, attnDesc)


def cudnnSetCTCLossDescriptor(
        binding: Binding, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: int) -> None:
    """cudnnStatus_t cudnnSetCTCLossDescriptor(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(compType, "compType", "cudnnDataType_t")
    status = lib.cudnnSetCTCLossDescriptor(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType)
    if status:
        raise binding.error("cudnnSetCTCLossDescriptor", status)


def cudnnSetCTCLossDescriptorEx(
        binding: Binding, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: int, normMode: int,
        gradMode: int) -> None:
    """cudnnStatus_t cudnnSetCTCLossDescriptorEx(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
        cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(compType, "compType", "cudnnDataType_t")
    host.check_integer(normMode, "normMode", "cudnnLossNormalizationMode_t")
    host.check_integer(gradMode, "gradMode", "cudnnNanPropagation_t")
    status = lib.cudnnSetCTCLossDescriptorEx(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType,
        normMode, gradMode)
    if status:
        raise binding.error("cudnnSetCTCLossDescriptorEx", status)


def cudnnSetCTCLossDescriptor_v8(
        binding: Binding, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: int, normMode: int,
        gradMode: int, maxLabelLength: int) -> None:
    """cudnnStatus_t cudnnSetCTCLossDescriptor_v8(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
        cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode, int maxLabelLength)

    In 8.0.5 and later. Deprecated.
    """
    host.check_integer(compType, "compType", "cudnnDataType_t")
    host.check_integer(normMode, "normMode", "cudnnLossNormalizationMode_t")
    host.check_integer(gradMode, "gradMode", "cudnnNanPropagation_t")
    host.check_integer(maxLabelLength, "maxLabelLength")
    status = lib.cudnnSetCTCLossDescriptor_v8(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType,
        normMode, gradMode, maxLabelLength)
    if status:
        raise binding.error("cudnnSetCTCLossDescriptor_v8", status)


def cudnnSetCTCLossDescriptor_v9(
        binding: Binding, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: int, normMode: int,
        ctcGradMode: int, maxLabelLength: int) -> None:
    """cudnnStatus_t cudnnSetCTCLossDescriptor_v9(
        cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
        cudnnLossNormalizationMode_t normMode, cudnnCTCGradMode_t ctcGradMode, int maxLabelLength)

    In 9.0.0 and later.
    """
    host.check_integer(compType, "compType", "cudnnDataType_t")
    host.check_integer(normMode, "normMode", "cudnnLossNormalizationMode_t")
    host.check_integer(ctcGradMode, "ctcGradMode", "cudnnCTCGradMode_t")
    host.check_integer(maxLabelLength, "maxLabelLength")
    status = lib.cudnnSetCTCLossDescriptor_v9(
        binding.number, binding.pointer(ctcLossDesc, kinds.cudnnCTCLossDescriptor_t, "ctcLossDesc"), compType,
        normMode, ctcGradMode, maxLabelLength)
    if status:
        raise binding.error("cudnnSetCTCLossDescriptor_v9", status)


def cudnnSetCallback(
        binding: Binding, mask: int, udata: int | None, fptr: Callable[..., Any] | None) -> None:
    """cudnnStatus_t cudnnSetCallback(unsigned int mask, void *udata, cudnnCallback_t fptr)

    In 7.6.5 and later.
    """
    host.check_integer(mask, "mask")
    guards.callback_ends_at_exit(binding)
    status = lib.cudnnSetCallback(
        binding.number, mask, pointers.address(udata, "udata"), host.callback("cudnnCallback_t", fptr))
    if status:
        raise binding.error("cudnnSetCallback", status)


def cudnnSetConvolution2dDescriptor(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t, pad_h: int, pad_w: int, u: int,
        v: int, dilation_h: int, dilation_w: int, mode: int, computeType: int) -> None:
    """cudnnStatus_t cudnnSetConvolution2dDescriptor(
        cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v, int dilation_h,
        int dilation_w, cudnnConvolutionMode_t mode, cudnnDataType_t computeType)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(pad_h, "pad_h")
    host.check_integer(pad_w, "pad_w")
    host.check_integer(u, "u")
    host.check_integer(v, "v")
    host.check_integer(dilation_h, "dilation_h")
    host.check_integer(dilation_w, "dilation_w")
    host.check_integer(mode, "mode", "cudnnConvolutionMode_t")
    host.check_integer(computeType, "computeType", "cudnnDataType_t")
    status = lib.cudnnSetConvolution2dDescriptor(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), pad_h,
        pad_w, u, v, dilation_h, dilation_w, mode, computeType)
    if status:
        raise binding.error("cudnnSetConvolution2dDescriptor", status)


def cudnnSetConvolutionGroupCount(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t, groupCount: int) -> None:
    """cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t convDesc, int groupCount)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(groupCount, "groupCount")
    status = lib.cudnnSetConvolutionGroupCount(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), groupCount)
    if status:
        raise binding.error("cudnnSetConvolutionGroupCount", status)


def cudnnSetConvolutionMathType(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t, mathType: int) -> None:
    """cudnnStatus_t cudnnSetConvolutionMathType(
        cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t mathType)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mathType, "mathType", "cudnnMathType_t")
    status = lib.cudnnSetConvolutionMathType(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"), mathType)
    if status:
        raise binding.error("cudnnSetConvolutionMathType", status)


def cudnnSetConvolutionNdDescriptor(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t, arrayLength: int,
        padA: HostArray[int], filterStrideA: HostArray[int], dilationA: HostArray[int], mode: int,
        computeType: int) -> None:
    """cudnnStatus_t cudnnSetConvolutionNdDescriptor(
        cudnnConvolutionDescriptor_t convDesc, int arrayLength, const int padA[],
        const int filterStrideA[], const int dilationA[], cudnnConvolutionMode_t mode,
        cudnnDataType_t computeType)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(arrayLength, "arrayLength")
    host.check_integer(mode, "mode", "cudnnConvolutionMode_t")
    host.check_integer(computeType, "computeType", "cudnnDataType_t")
    status = lib.cudnnSetConvolutionNdDescriptor(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        arrayLength, host.array("int[]", padA, arrayLength, "padA"),
        host.array("int[]", filterStrideA, arrayLength, "filterStrideA"),
        host.array("int[]", dilationA, arrayLength, "dilationA"), mode, computeType)
    if status:
        raise binding.error("cudnnSetConvolutionNdDescriptor", status)


def cudnnSetConvolutionReorderType(
        binding: Binding, convDesc: kinds.cudnnConvolutionDescriptor_t, reorderType: int) -> None:
    """cudnnStatus_t cudnnSetConvolutionReorderType(
        cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t reorderType)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(reorderType, "reorderType", "cudnnReorderType_t")
    status = lib.cudnnSetConvolutionReorderType(
        binding.number, binding.pointer(convDesc, kinds.cudnnConvolutionDescriptor_t, "convDesc"),
        reorderType)
    if status:
        raise binding.error("cudnnSetConvolutionReorderType", status)


def cudnnSetDropoutDescriptor(
        binding: Binding, dropoutDesc: kinds.cudnnDropoutDescriptor_t, handle: kinds.cudnnHandle_t,
        dropout: float, states: DeviceMemory, stateSizeInBytes: int, seed: int) -> None:
    """cudnnStatus_t cudnnSetDropoutDescriptor(
        cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void *states,
        size_t stateSizeInBytes, unsigned long long seed)

    In 7.6.5 and later.
    """
    host.check_integer(stateSizeInBytes, "stateSizeInBytes")
    host.check_integer(seed, "seed")
    status = lib.cudnnSetDropoutDescriptor(
        binding.number, binding.pointer(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"),
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"), dropout,
        extents.device(binding, states, "states", handle, extents.sized, stateSizeInBytes), stateSizeInBytes,
        seed)
    if status:
        raise binding.error("cudnnSetDropoutDescriptor", status)
    objects.keep(dropoutDesc, "handle", handle)
    objects.keep_unless_null(dropoutDesc, "states", states)


def cudnnSetFilter4dDescriptor(
        binding: Binding, filterDesc: kinds.cudnnFilterDescriptor_t, dataType: int, format: int, k: int,
        c: int, h: int, w: int) -> None:
    """cudnnStatus_t cudnnSetFilter4dDescriptor(
        cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
        int k, int c, int h, int w)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(format, "format", "cudnnTensorFormat_t")
    host.check_integer(k, "k")
    host.check_integer(c, "c")
    host.check_integer(h, "h")
    host.check_integer(w, "w")
    status = lib.cudnnSetFilter4dDescriptor(
        binding.number, binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), dataType,
        format, k, c, h, w)
    if status:
        raise binding.error("cudnnSetFilter4dDescriptor", status)


def cudnnSetFilterNdDescriptor(
        binding: Binding, filterDesc: kinds.cudnnFilterDescriptor_t, dataType: int, format: int, nbDims: int,
        filterDimA: HostArray[int]) -> None:
    """cudnnStatus_t cudnnSetFilterNdDescriptor(
        cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
        int nbDims, const int filterDimA[])

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(format, "format", "cudnnTensorFormat_t")
    host.check_integer(nbDims, "nbDims")
    status = lib.cudnnSetFilterNdDescriptor(
        binding.number, binding.pointer(filterDesc, kinds.cudnnFilterDescriptor_t, "filterDesc"), dataType,
        format, nbDims, host.array("int[]", filterDimA, nbDims, "filterDimA"))
    if status:
        raise binding.error("cudnnSetFilterNdDescriptor", status)


def cudnnSetFusedOpsConstParamPackAttribute(
        binding: Binding, constPack: kinds.cudnnFusedOpsConstParamPack_t, paramLabel: int,
        param: object) -> None:
    """cudnnStatus_t cudnnSetFusedOpsConstParamPackAttribute(
        cudnnFusedOpsConstParamPack_t constPack, cudnnFusedOpsConstParamLabel_t paramLabel,
        const void *param)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(paramLabel, "paramLabel", "cudnnFusedOpsConstParamLabel_t")
    status = lib.cudnnSetFusedOpsConstParamPackAttribute(
        binding.number, binding.pointer(constPack, kinds.cudnnFusedOpsConstParamPack_t, "constPack"),
        paramLabel, labelled.pack(binding, "cudnnFusedOpsConstParamLabel_t", paramLabel, param, "param"))
    if status:
        raise binding.error("cudnnSetFusedOpsConstParamPackAttribute", status)
    objects.keep(constPack, paramLabel, param)


def cudnnSetFusedOpsVariantParamPackAttribute(
        binding: Binding, varPack: kinds.cudnnFusedOpsVariantParamPack_t, paramLabel: int,
        ptr: object) -> None:
    """cudnnStatus_t cudnnSetFusedOpsVariantParamPackAttribute(
        cudnnFusedOpsVariantParamPack_t varPack, cudnnFusedOpsVariantParamLabel_t paramLabel,
        void *ptr)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(paramLabel, "paramLabel", "cudnnFusedOpsVariantParamLabel_t")
    status = lib.cudnnSetFusedOpsVariantParamPackAttribute(
        binding.number, binding.pointer(varPack, kinds.cudnnFusedOpsVariantParamPack_t, "varPack"),
        paramLabel, labelled.pack(binding, "cudnnFusedOpsVariantParamLabel_t", paramLabel, ptr, "ptr"))
    if status:
        raise binding.error("cudnnSetFusedOpsVariantParamPackAttribute", status)
    objects.keep(varPack, paramLabel, ptr)


def cudnnSetLRNDescriptor(
        binding: Binding, normDesc: kinds.cudnnLRNDescriptor_t, lrnN: int, lrnAlpha: float, lrnBeta: float,
        lrnK: float) -> None:
    """cudnnStatus_t cudnnSetLRNDescriptor(
        cudnnLRNDescriptor_t normDesc, unsigned int lrnN, double lrnAlpha, double lrnBeta,
        double lrnK)

    In 7.6.5 and later.
    """
    host.check_integer(lrnN, "lrnN")
    status = lib.cudnnSetLRNDescriptor(
        binding.number, binding.pointer(normDesc, kinds.cudnnLRNDescriptor_t, "normDesc"), lrnN, lrnAlpha,
        lrnBeta, lrnK)
    if status:
        raise binding.error("cudnnSetLRNDescriptor", status)


def cudnnSetOpTensorDescriptor(
        binding: Binding, opTensorDesc: kinds.cudnnOpTensorDescriptor_t, opTensorOp: int,
        opTensorCompType: int, opTensorNanOpt: int) -> None:
    """cudnnStatus_t cudnnSetOpTensorDescriptor(
        cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t opTensorOp,
        cudnnDataType_t opTensorCompType, cudnnNanPropagation_t opTensorNanOpt)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(opTensorOp, "opTensorOp", "cudnnOpTensorOp_t")
    host.check_integer(opTensorCompType, "opTensorCompType", "cudnnDataType_t")
    host.check_integer(opTensorNanOpt, "opTensorNanOpt", "cudnnNanPropagation_t")
    status = lib.cudnnSetOpTensorDescriptor(
        binding.number, binding.pointer(opTensorDesc, kinds.cudnnOpTensorDescriptor_t, "opTensorDesc"),
        opTensorOp, opTensorCompType, opTensorNanOpt)
    if status:
        raise binding.error("cudnnSetOpTensorDescriptor", status)


def cudnnSetPersistentRNNPlan(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, plan: kinds.cudnnPersistentRNNPlan_t) -> None:
    """cudnnStatus_t cudnnSetPersistentRNNPlan(
        cudnnRNNDescriptor_t rnnDesc, cudnnPersistentRNNPlan_t plan)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    passed = (
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(plan, kinds.cudnnPersistentRNNPlan_t, "plan"))
    guards.not_blank(binding, "cudnnSetPersistentRNNPlan", rnnDesc)
    status = lib.cudnnSetPersistentRNNPlan(binding.number, *passed)
    if status:
        raise binding.error("cudnnSetPersistentRNNPlan", status)
    objects.keep(rnnDesc, "plan", plan)


def cudnnSetPooling2dDescriptor(
        binding: Binding, poolingDesc: kinds.cudnnPoolingDescriptor_t, mode: int, maxpoolingNanOpt: int,
        windowHeight: int, windowWidth: int, verticalPadding: int, horizontalPadding: int,
        verticalStride: int, horizontalStride: int) -> None:
    """cudnnStatus_t cudnnSetPooling2dDescriptor(
        cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
        cudnnNanPropagation_t maxpoolingNanOpt, int windowHeight, int windowWidth,
        int verticalPadding, int horizontalPadding, int verticalStride, int horizontalStride)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnPoolingMode_t")
    host.check_integer(maxpoolingNanOpt, "maxpoolingNanOpt", "cudnnNanPropagation_t")
    host.check_integer(windowHeight, "windowHeight")
    host.check_integer(windowWidth, "windowWidth")
    host.check_integer(verticalPadding, "verticalPadding")
    host.check_integer(horizontalPadding, "horizontalPadding")
    host.check_integer(verticalStride, "verticalStride")
    host.check_integer(horizontalStride, "horizontalStride")
    status = lib.cudnnSetPooling2dDescriptor(
        binding.number, binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"), mode,
        maxpoolingNanOpt, windowHeight, windowWidth, verticalPadding, horizontalPadding, verticalStride,
        horizontalStride)
    if status:
        raise binding.error("cudnnSetPooling2dDescriptor", status)
    guards.note_set(binding, poolingDesc)


def cudnnSetPoolingNdDescriptor(
        binding: Binding, poolingDesc: kinds.cudnnPoolingDescriptor_t, mode: int, maxpoolingNanOpt: int,
        nbDims: int, windowDimA: HostArray[int], paddingA: HostArray[int], strideA: HostArray[int]) -> None:
    """cudnnStatus_t cudnnSetPoolingNdDescriptor(
        cudnnPoolingDescriptor_t poolingDesc, const cudnnPoolingMode_t mode,
        const cudnnNanPropagation_t maxpoolingNanOpt, int nbDims, const int windowDimA[],
        const int paddingA[], const int strideA[])

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(mode, "mode", "cudnnPoolingMode_t")
    host.check_integer(maxpoolingNanOpt, "maxpoolingNanOpt", "cudnnNanPropagation_t")
    host.check_integer(nbDims, "nbDims")
    status = lib.cudnnSetPoolingNdDescriptor(
        binding.number, binding.pointer(poolingDesc, kinds.cudnnPoolingDescriptor_t, "poolingDesc"), mode,
        maxpoolingNanOpt, nbDims, host.array("int[]", windowDimA, nbDims, "windowDimA"),
        host.array("int[]", paddingA, nbDims, "paddingA"), host.array("int[]", strideA, nbDims, "strideA"))
    if status:
        raise binding.error("cudnnSetPoolingNdDescriptor", status)
    guards.note_set(binding, poolingDesc)


def cudnnSetRNNAlgorithmDescriptor(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
        algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> None:
    """cudnnStatus_t cudnnSetRNNAlgorithmDescriptor(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnAlgorithmDescriptor_t algoDesc)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    status = lib.cudnnSetRNNAlgorithmDescriptor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"),
        binding.pointer(algoDesc, kinds.cudnnAlgorithmDescriptor_t, "algoDesc"))
    if status:
        raise binding.error("cudnnSetRNNAlgorithmDescriptor", status)
    objects.keep(rnnDesc, "handle", handle)
    objects.keep(rnnDesc, "algoDesc", algoDesc)


def cudnnSetRNNBiasMode(binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, biasMode: int) -> None:
    """cudnnStatus_t cudnnSetRNNBiasMode(cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t biasMode)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(biasMode, "biasMode", "cudnnRNNBiasMode_t")
    status = lib.cudnnSetRNNBiasMode(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), biasMode)
    if status:
        raise binding.error("cudnnSetRNNBiasMode", status)


def cudnnSetRNNDataDescriptor(
        binding: Binding, rnnDataDesc: kinds.cudnnRNNDataDescriptor_t, dataType: int, layout: int,
        maxSeqLength: int, batchSize: int, vectorSize: int, seqLengthArray: HostArray[int],
        paddingFill: float | None) -> None:
    """cudnnStatus_t cudnnSetRNNDataDescriptor(
        cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t dataType, cudnnRNNDataLayout_t layout,
        int maxSeqLength, int batchSize, int vectorSize, const int seqLengthArray[],
        void *paddingFill)

    In 7.6.5 and later.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(layout, "layout", "cudnnRNNDataLayout_t")
    host.check_integer(maxSeqLength, "maxSeqLength")
    host.check_integer(batchSize, "batchSize")
    host.check_integer(vectorSize, "vectorSize")
    status = lib.cudnnSetRNNDataDescriptor(
        binding.number, binding.pointer(rnnDataDesc, kinds.cudnnRNNDataDescriptor_t, "rnnDataDesc"), dataType,
        layout, maxSeqLength, batchSize, vectorSize,
        host.array("int[]", seqLengthArray, batchSize, "seqLengthArray"),
        ffi.NULL if paddingFill is None else host.element(binding, paddingFill, dataType, "paddingFill"))
    if status:
        raise binding.error("cudnnSetRNNDataDescriptor", status)
    guards.note_set(binding, rnnDataDesc)


def cudnnSetRNNDescriptor(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, hiddenSize: int,
        numLayers: int, dropoutDesc: kinds.cudnnDropoutDescriptor_t | None, inputMode: int, direction: int,
        mode: int, algo: int, mathPrec: int) -> None:
    """cudnnStatus_t cudnnSetRNNDescriptor(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int hiddenSize, const int numLayers,
        cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
        cudnnDirectionMode_t direction, cudnnRNNMode_t mode, cudnnRNNAlgo_t algo,
        cudnnDataType_t mathPrec)

    In 7.6.5.
    """
    host.check_integer(hiddenSize, "hiddenSize")
    host.check_integer(numLayers, "numLayers")
    host.check_integer(inputMode, "inputMode", "cudnnRNNInputMode_t")
    host.check_integer(direction, "direction", "cudnnDirectionMode_t")
    host.check_integer(mode, "mode", "cudnnRNNMode_t")
    host.check_integer(algo, "algo", "cudnnRNNAlgo_t")
    host.check_integer(mathPrec, "mathPrec", "cudnnDataType_t")
    status = lib.cudnnSetRNNDescriptor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), hiddenSize, numLayers,
        binding.optional(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"), inputMode, direction,
        mode, algo, mathPrec)
    if status:
        raise binding.error("cudnnSetRNNDescriptor", status)
    objects.keep(rnnDesc, "handle", handle)
    objects.keep(rnnDesc, "dropoutDesc", dropoutDesc)
    guards.note_set(binding, rnnDesc)


def cudnnSetRNNDescriptor_v5(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, hiddenSize: int, numLayers: int,
        dropoutDesc: kinds.cudnnDropoutDescriptor_t | None, inputMode: int, direction: int, mode: int,
        mathPrec: int) -> None:
    """cudnnStatus_t cudnnSetRNNDescriptor_v5(
        cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
        cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
        cudnnDirectionMode_t direction, cudnnRNNMode_t mode, cudnnDataType_t mathPrec)

    In 7.6.5.
    """
    host.check_integer(hiddenSize, "hiddenSize")
    host.check_integer(numLayers, "numLayers")
    host.check_integer(inputMode, "inputMode", "cudnnRNNInputMode_t")
    host.check_integer(direction, "direction", "cudnnDirectionMode_t")
    host.check_integer(mode, "mode", "cudnnRNNMode_t")
    host.check_integer(mathPrec, "mathPrec", "cudnnDataType_t")
    status = lib.cudnnSetRNNDescriptor_v5(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), hiddenSize,
        numLayers, binding.optional(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"), inputMode,
        direction, mode, mathPrec)
    if status:
        raise binding.error("cudnnSetRNNDescriptor_v5", status)
    objects.keep(rnnDesc, "dropoutDesc", dropoutDesc)
    guards.note_set(binding, rnnDesc)


def cudnnSetRNNDescriptor_v6(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, hiddenSize: int,
        numLayers: int, dropoutDesc: kinds.cudnnDropoutDescriptor_t | None, inputMode: int, direction: int,
        cellMode: int, algo: int, mathPrec: int) -> None:
    """cudnnStatus_t cudnnSetRNNDescriptor_v6(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int hiddenSize, const int numLayers,
        cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
        cudnnDirectionMode_t direction, cudnnRNNMode_t cellMode, cudnnRNNAlgo_t algo,
        cudnnDataType_t mathPrec)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(hiddenSize, "hiddenSize")
    host.check_integer(numLayers, "numLayers")
    host.check_integer(inputMode, "inputMode", "cudnnRNNInputMode_t")
    host.check_integer(direction, "direction", "cudnnDirectionMode_t")
    host.check_integer(cellMode, "cellMode", "cudnnRNNMode_t")
    host.check_integer(algo, "algo", "cudnnRNNAlgo_t")
    host.check_integer(mathPrec, "mathPrec", "cudnnDataType_t")
    status = lib.cudnnSetRNNDescriptor_v6(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), hiddenSize, numLayers,
        binding.optional(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"), inputMode, direction,
        cellMode, algo, mathPrec)
    if status:
        raise binding.error("cudnnSetRNNDescriptor_v6", status)
    objects.keep(rnnDesc, "handle", handle)
    objects.keep(rnnDesc, "dropoutDesc", dropoutDesc)
    guards.note_set(binding, rnnDesc)


def cudnnSetRNNDescriptor_v8(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, algo: int, cellMode: int, biasMode: int,
        dirMode: int, inputMode: int, dataType: int, mathPrec: int, mathType: int, inputSize: int,
        hiddenSize: int, projSize: int, numLayers: int, dropoutDesc: kinds.cudnnDropoutDescriptor_t | None,
        auxFlags: int) -> None:
    """cudnnStatus_t cudnnSetRNNDescriptor_v8(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo, cudnnRNNMode_t cellMode,
        cudnnRNNBiasMode_t biasMode, cudnnDirectionMode_t dirMode, cudnnRNNInputMode_t inputMode,
        cudnnDataType_t dataType, cudnnDataType_t mathPrec, cudnnMathType_t mathType,
        int32_t inputSize, int32_t hiddenSize, int32_t projSize, int32_t numLayers,
        cudnnDropoutDescriptor_t dropoutDesc, uint32_t auxFlags)

    In 8.0.5 and later.
    """
    host.check_integer(algo, "algo", "cudnnRNNAlgo_t")
    host.check_integer(cellMode, "cellMode", "cudnnRNNMode_t")
    host.check_integer(biasMode, "biasMode", "cudnnRNNBiasMode_t")
    host.check_integer(dirMode, "dirMode", "cudnnDirectionMode_t")
    host.check_integer(inputMode, "inputMode", "cudnnRNNInputMode_t")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(mathPrec, "mathPrec", "cudnnDataType_t")
    host.check_integer(mathType, "mathType", "cudnnMathType_t")
    host.check_integer(inputSize, "inputSize")
    host.check_integer(hiddenSize, "hiddenSize")
    host.check_integer(projSize, "projSize")
    host.check_integer(numLayers, "numLayers")
    host.check_integer(auxFlags, "auxFlags")
    status = lib.cudnnSetRNNDescriptor_v8(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), algo, cellMode,
        biasMode, dirMode, inputMode, dataType, mathPrec, mathType, inputSize, hiddenSize, projSize,
        numLayers, binding.optional(dropoutDesc, kinds.cudnnDropoutDescriptor_t, "dropoutDesc"), auxFlags)
    if status:
        raise binding.error("cudnnSetRNNDescriptor_v8", status)
    objects.keep(rnnDesc, "dropoutDesc", dropoutDesc)
    guards.note_set(binding, rnnDesc)


def cudnnSetRNNMatrixMathType(binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, mType: int) -> None:
    """cudnnStatus_t cudnnSetRNNMatrixMathType(cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t mType)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(mType, "mType", "cudnnMathType_t")
    status = lib.cudnnSetRNNMatrixMathType(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), mType)
    if status:
        raise binding.error("cudnnSetRNNMatrixMathType", status)


def cudnnSetRNNPaddingMode_7_6_5(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, paddingMode: int) -> None:
    """cudnnStatus_t cudnnSetRNNPaddingMode(
        cudnnRNNDescriptor_t rnnDesc, cudnnRNNPaddingMode_t paddingMode)

    In 7.6.5 to 8.9.7.
    """
    host.check_integer(paddingMode, "paddingMode", "cudnnRNNPaddingMode_t")
    status = lib.cudnnSetRNNPaddingMode_7_6_5(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), paddingMode)
    if status:
        raise binding.error("cudnnSetRNNPaddingMode", status)


def cudnnSetRNNPaddingMode(
        binding: Binding, rnnDesc: kinds.cudnnRNNDescriptor_t, paddingMode: int) -> None:
    """cudnnStatus_t cudnnSetRNNPaddingMode(cudnnRNNDescriptor_t rnnDesc, unsigned int paddingMode)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(paddingMode, "paddingMode")
    status = lib.cudnnSetRNNPaddingMode(
        binding.number, binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), paddingMode)
    if status:
        raise binding.error("cudnnSetRNNPaddingMode", status)


def cudnnSetRNNProjectionLayers(
        binding: Binding, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, recProjSize: int,
        outProjSize: int) -> None:
    """cudnnStatus_t cudnnSetRNNProjectionLayers(
        cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int recProjSize,
        const int outProjSize)

    In 7.6.5 to 8.9.7. Deprecated.
    """
    host.check_integer(recProjSize, "recProjSize")
    host.check_integer(outProjSize, "outProjSize")
    status = lib.cudnnSetRNNProjectionLayers(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(rnnDesc, kinds.cudnnRNNDescriptor_t, "rnnDesc"), recProjSize, outProjSize)
    if status:
        raise binding.error("cudnnSetRNNProjectionLayers", status)


def cudnnSetReduceTensorDescriptor(
        binding: Binding, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t, reduceTensorOp: int,
        reduceTensorCompType: int, reduceTensorNanOpt: int, reduceTensorIndices: int,
        reduceTensorIndicesType: int) -> None:
    """cudnnStatus_t cudnnSetReduceTensorDescriptor(
        cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t reduceTensorOp,
        cudnnDataType_t reduceTensorCompType, cudnnNanPropagation_t reduceTensorNanOpt,
        cudnnReduceTensorIndices_t reduceTensorIndices, cudnnIndicesType_t reduceTensorIndicesType)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(reduceTensorOp, "reduceTensorOp", "cudnnReduceTensorOp_t")
    host.check_integer(reduceTensorCompType, "reduceTensorCompType", "cudnnDataType_t")
    host.check_integer(reduceTensorNanOpt, "reduceTensorNanOpt", "cudnnNanPropagation_t")
    host.check_integer(reduceTensorIndices, "reduceTensorIndices", "cudnnReduceTensorIndices_t")
    host.check_integer(reduceTensorIndicesType, "reduceTensorIndicesType", "cudnnIndicesType_t")
    status = lib.cudnnSetReduceTensorDescriptor(
        binding.number,
        binding.pointer(reduceTensorDesc, kinds.cudnnReduceTensorDescriptor_t, "reduceTensorDesc"),
        reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt, reduceTensorIndices,
        reduceTensorIndicesType)
    if status:
        raise binding.error("cudnnSetReduceTensorDescriptor", status)


def cudnnSetSeqDataDescriptor(
        binding: Binding, seqDataDesc: kinds.cudnnSeqDataDescriptor_t, dataType: int, nbDims: int,
        dimA: HostArray[int], axes: HostArray[int], seqLengthArraySize: int, seqLengthArray: HostArray[int],
        paddingFill: float | None) -> None:
    """cudnnStatus_t cudnnSetSeqDataDescriptor(
        cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t dataType, int nbDims, const int dimA[],
        const cudnnSeqDataAxis_t axes[], size_t seqLengthArraySize, const int seqLengthArray[],
        void *paddingFill)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(nbDims, "nbDims")
    host.check_integer(seqLengthArraySize, "seqLengthArraySize")
    status = lib.cudnnSetSeqDataDescriptor(
        binding.number, binding.pointer(seqDataDesc, kinds.cudnnSeqDataDescriptor_t, "seqDataDesc"), dataType,
        nbDims, host.array("int[]", dimA, nbDims, "dimA"),
        host.array("cudnnSeqDataAxis_t[]", axes, nbDims, "axes"), seqLengthArraySize,
        host.array("int[]", seqLengthArray, seqLengthArraySize, "seqLengthArray"),
        ffi.NULL if paddingFill is None else host.element(binding, paddingFill, dataType, "paddingFill"))
    if status:
        raise binding.error("cudnnSetSeqDataDescriptor", status)
    guards.note_set(binding, seqDataDesc)


def cudnnSetSpatialTransformerNdDescriptor(
        binding: Binding, stDesc: kinds.cudnnSpatialTransformerDescriptor_t, samplerType: int, dataType: int,
        nbDims: int, dimA: HostArray[int]) -> None:
    """cudnnStatus_t cudnnSetSpatialTransformerNdDescriptor(
        cudnnSpatialTransformerDescriptor_t stDesc, cudnnSamplerType_t samplerType,
        cudnnDataType_t dataType, const int nbDims, const int dimA[])

    In 7.6.5 and later.
    """
    host.check_integer(samplerType, "samplerType", "cudnnSamplerType_t")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(nbDims, "nbDims")
    status = lib.cudnnSetSpatialTransformerNdDescriptor(
        binding.number, binding.pointer(stDesc, kinds.cudnnSpatialTransformerDescriptor_t, "stDesc"),
        samplerType, dataType, nbDims, host.array("int[]", dimA, nbDims, "dimA", 8, shortest=1))
    if status:
        raise binding.error("cudnnSetSpatialTransformerNdDescriptor", status)
    guards.note_set(binding, stDesc)


def cudnnSetStream(binding: Binding, handle: kinds.cudnnHandle_t, streamId: CudaHandle) -> None:
    """cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t streamId)

    In 7.6.5 and later.
    """
    status = lib.cudnnSetStream(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        pointers.cuda_handle(streamId, "streamId"))
    if status:
        raise binding.error("cudnnSetStream", status)
    objects.keep(handle, "streamId", streamId)


def cudnnSetTensor(
        binding: Binding, handle: kinds.cudnnHandle_t, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
        valuePtr: float) -> None:
    """cudnnStatus_t cudnnSetTensor(
        cudnnHandle_t handle, const cudnnTensorDescriptor_t yDesc, void *y, const void *valuePtr)

    In 7.6.5 and later.
    """
    status = lib.cudnnSetTensor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        host.scale(binding, valuePtr, yDesc, "valuePtr"))
    if status:
        raise binding.error("cudnnSetTensor", status)


def cudnnSetTensor4dDescriptor(
        binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t, format: int, dataType: int, n: int,
        c: int, h: int, w: int) -> None:
    """cudnnStatus_t cudnnSetTensor4dDescriptor(
        cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
        int n, int c, int h, int w)

    In 7.6.5 and later.
    """
    host.check_integer(format, "format", "cudnnTensorFormat_t")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(n, "n")
    host.check_integer(c, "c")
    host.check_integer(h, "h")
    host.check_integer(w, "w")
    status = lib.cudnnSetTensor4dDescriptor(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"), format,
        dataType, n, c, h, w)
    if status:
        raise binding.error("cudnnSetTensor4dDescriptor", status)


def cudnnSetTensor4dDescriptorEx(
        binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t, dataType: int, n: int, c: int, h: int,
        w: int, nStride: int, cStride: int, hStride: int, wStride: int) -> None:
    """cudnnStatus_t cudnnSetTensor4dDescriptorEx(
        cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int n, int c, int h, int w,
        int nStride, int cStride, int hStride, int wStride)

    In 7.6.5 and later.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(n, "n")
    host.check_integer(c, "c")
    host.check_integer(h, "h")
    host.check_integer(w, "w")
    host.check_integer(nStride, "nStride")
    host.check_integer(cStride, "cStride")
    host.check_integer(hStride, "hStride")
    host.check_integer(wStride, "wStride")
    status = lib.cudnnSetTensor4dDescriptorEx(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"), dataType, n,
        c, h, w, nStride, cStride, hStride, wStride)
    if status:
        raise binding.error("cudnnSetTensor4dDescriptorEx", status)


def cudnnSetTensorNdDescriptor(
        binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t, dataType: int, nbDims: int,
        dimA: HostArray[int], strideA: HostArray[int]) -> None:
    """cudnnStatus_t cudnnSetTensorNdDescriptor(
        cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int nbDims, const int dimA[],
        const int strideA[])

    In 7.6.5 and later.
    """
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(nbDims, "nbDims")
    status = lib.cudnnSetTensorNdDescriptor(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"), dataType,
        nbDims, host.array("int[]", dimA, nbDims, "dimA"), host.array("int[]", strideA, nbDims, "strideA"))
    if status:
        raise binding.error("cudnnSetTensorNdDescriptor", status)


def cudnnSetTensorNdDescriptorEx(
        binding: Binding, tensorDesc: kinds.cudnnTensorDescriptor_t, format: int, dataType: int, nbDims: int,
        dimA: HostArray[int]) -> None:
    """cudnnStatus_t cudnnSetTensorNdDescriptorEx(
        cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
        int nbDims, const int dimA[])

    In 7.6.5 and later.
    """
    host.check_integer(format, "format", "cudnnTensorFormat_t")
    host.check_integer(dataType, "dataType", "cudnnDataType_t")
    host.check_integer(nbDims, "nbDims")
    status = lib.cudnnSetTensorNdDescriptorEx(
        binding.number, binding.pointer(tensorDesc, kinds.cudnnTensorDescriptor_t, "tensorDesc"), format,
        dataType, nbDims, host.array("int[]", dimA, nbDims, "dimA", 8))
    if status:
        raise binding.error("cudnnSetTensorNdDescriptorEx", status)


def cudnnSetTensorTransformDescriptor(
        binding: Binding, transformDesc: kinds.cudnnTensorTransformDescriptor_t, nbDims: int, destFormat: int,
        padBeforeA: HostArray[int] | None, padAfterA: HostArray[int] | None, foldA: HostArray[int] | None,
        direction: int) -> None:
    """cudnnStatus_t cudnnSetTensorTransformDescriptor(
        cudnnTensorTransformDescriptor_t transformDesc, const uint32_t nbDims,
        const cudnnTensorFormat_t destFormat, const int32_t padBeforeA[], const int32_t padAfterA[],
        const uint32_t foldA[], const cudnnFoldingDirection_t direction)

    In 7.6.5 and later. Deprecated.
    """
    host.check_integer(nbDims, "nbDims")
    host.check_integer(destFormat, "destFormat", "cudnnTensorFormat_t")
    host.check_integer(direction, "direction", "cudnnFoldingDirection_t")
    status = lib.cudnnSetTensorTransformDescriptor(
        binding.number,
        binding.pointer(transformDesc, kinds.cudnnTensorTransformDescriptor_t, "transformDesc"), nbDims,
        destFormat,
        ffi.NULL if padBeforeA is None else host.array("int32_t[]", padBeforeA, nbDims, "padBeforeA"),
        ffi.NULL if padAfterA is None else host.array("int32_t[]", padAfterA, nbDims, "padAfterA"),
        ffi.NULL if foldA is None else host.array("uint32_t[]", foldA, nbDims - 2, "foldA"), direction)
    if status:
        raise binding.error("cudnnSetTensorTransformDescriptor", status)


def cudnnSoftmaxBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, algo: int, mode: int, alpha: float,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t,
        dy: DeviceMemory, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
    """cudnnStatus_t cudnnSoftmaxBackward(
        cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode,
        const void *alpha, const cudnnTensorDescriptor_t yDesc, const void *y,
        const cudnnTensorDescriptor_t dyDesc, const void *dy, const void *beta,
        const cudnnTensorDescriptor_t dxDesc, void *dx)

    In 7.6.5 and later.
    """
    host.check_integer(algo, "algo", "cudnnSoftmaxAlgorithm_t")
    host.check_integer(mode, "mode", "cudnnSoftmaxMode_t")
    status = lib.cudnnSoftmaxBackward(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), algo, mode,
        host.scale(binding, alpha, yDesc, "alpha"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        host.scale(binding, beta, dxDesc, "beta"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc))
    if status:
        raise binding.error("cudnnSoftmaxBackward", status)


def cudnnSoftmaxForward(
        binding: Binding, handle: kinds.cudnnHandle_t, algo: int, mode: int, alpha: float,
        xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnSoftmaxForward(
        cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode,
        const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later.
    """
    host.check_integer(algo, "algo", "cudnnSoftmaxAlgorithm_t")
    host.check_integer(mode, "mode", "cudnnSoftmaxMode_t")
    status = lib.cudnnSoftmaxForward(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"), algo, mode,
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    if status:
        raise binding.error("cudnnSoftmaxForward", status)


def cudnnSpatialTfGridGeneratorBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
        dgrid: DeviceMemory, dtheta: DeviceMemory) -> None:
    """cudnnStatus_t cudnnSpatialTfGridGeneratorBackward(
        cudnnHandle_t handle, const cudnnSpatialTransformerDescriptor_t stDesc, const void *dgrid,
        void *dtheta)

    In 7.6.5 and later.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(stDesc, kinds.cudnnSpatialTransformerDescriptor_t, "stDesc"),
        extents.device(binding, dgrid, "dgrid", handle), extents.device(binding, dtheta, "dtheta", handle))
    guards.not_blank(binding, "cudnnSpatialTfGridGeneratorBackward", stDesc)
    status = lib.cudnnSpatialTfGridGeneratorBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnSpatialTfGridGeneratorBackward", status)


def cudnnSpatialTfGridGeneratorForward(
        binding: Binding, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
        theta: DeviceMemory, grid: DeviceMemory) -> None:
    """cudnnStatus_t cudnnSpatialTfGridGeneratorForward(
        cudnnHandle_t handle, const cudnnSpatialTransformerDescriptor_t stDesc, const void *theta,
        void *grid)

    In 7.6.5 and later.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(stDesc, kinds.cudnnSpatialTransformerDescriptor_t, "stDesc"),
        extents.device(binding, theta, "theta", handle), extents.device(binding, grid, "grid", handle))
    guards.not_blank(binding, "cudnnSpatialTfGridGeneratorForward", stDesc)
    status = lib.cudnnSpatialTfGridGeneratorForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnSpatialTfGridGeneratorForward", status)


def cudnnSpatialTfSamplerBackward(
        binding: Binding, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
        dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory, alphaDgrid: float,
        dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, grid: DeviceMemory, betaDgrid: float,
        dgrid: DeviceMemory) -> None:
    """cudnnStatus_t cudnnSpatialTfSamplerBackward(
        cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void *alpha,
        const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
        const cudnnTensorDescriptor_t dxDesc, void *dx, const void *alphaDgrid,
        const cudnnTensorDescriptor_t dyDesc, const void *dy, const void *grid, const void *betaDgrid,
        void *dgrid)

    In 7.6.5 and later.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(stDesc, kinds.cudnnSpatialTransformerDescriptor_t, "stDesc"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, dxDesc, "beta"),
        binding.pointer(dxDesc, kinds.cudnnTensorDescriptor_t, "dxDesc"),
        extents.device(binding, dx, "dx", handle, extents.described, dxDesc),
        host.scale(binding, alphaDgrid, dyDesc, "alphaDgrid"),
        binding.pointer(dyDesc, kinds.cudnnTensorDescriptor_t, "dyDesc"),
        extents.device(binding, dy, "dy", handle, extents.described, dyDesc),
        extents.device(binding, grid, "grid", handle, extents.sampling_grid, dyDesc),
        host.scale(binding, betaDgrid, dyDesc, "betaDgrid"),
        extents.device(binding, dgrid, "dgrid", handle, extents.sampling_grid, dyDesc))
    guards.not_blank(binding, "cudnnSpatialTfSamplerBackward", stDesc)
    guards.have_dimensions(binding, "cudnnSpatialTfSamplerBackward", xDesc, dxDesc, dyDesc)
    status = lib.cudnnSpatialTfSamplerBackward(binding.number, *passed)
    if status:
        raise binding.error("cudnnSpatialTfSamplerBackward", status)


def cudnnSpatialTfSamplerForward(
        binding: Binding, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
        alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, grid: DeviceMemory, beta: float,
        yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnSpatialTfSamplerForward(
        cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void *alpha,
        const cudnnTensorDescriptor_t xDesc, const void *x, const void *grid, const void *beta,
        cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(stDesc, kinds.cudnnSpatialTransformerDescriptor_t, "stDesc"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        extents.device(binding, grid, "grid", handle, extents.sampling_grid, yDesc),
        host.scale(binding, beta, yDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    guards.not_blank(binding, "cudnnSpatialTfSamplerForward", stDesc)
    guards.have_dimensions(binding, "cudnnSpatialTfSamplerForward", xDesc, yDesc)
    status = lib.cudnnSpatialTfSamplerForward(binding.number, *passed)
    if status:
        raise binding.error("cudnnSpatialTfSamplerForward", status)


def cudnnSubquadraticOpsVersionCheck(binding: Binding) -> None:
    """cudnnStatus_t cudnnSubquadraticOpsVersionCheck(void)

    In 9.22.0 and later.
    """
    status = lib.cudnnSubquadraticOpsVersionCheck(binding.number)
    if status:
        raise binding.error("cudnnSubquadraticOpsVersionCheck", status)


def cudnnTransformFilter(
        binding: Binding, handle: kinds.cudnnHandle_t, transDesc: kinds.cudnnTensorTransformDescriptor_t,
        alpha: float, srcDesc: kinds.cudnnFilterDescriptor_t, srcData: DeviceMemory, beta: float,
        destDesc: kinds.cudnnFilterDescriptor_t, destData: DeviceMemory) -> None:
    """cudnnStatus_t cudnnTransformFilter(
        cudnnHandle_t handle, const cudnnTensorTransformDescriptor_t transDesc, const void *alpha,
        const cudnnFilterDescriptor_t srcDesc, const void *srcData, const void *beta,
        const cudnnFilterDescriptor_t destDesc, void *destData)

    In 7.6.5 and later. Deprecated.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(transDesc, kinds.cudnnTensorTransformDescriptor_t, "transDesc"),
        host.scale(binding, alpha, srcDesc, "alpha"),
        binding.pointer(srcDesc, kinds.cudnnFilterDescriptor_t, "srcDesc"),
        extents.device(binding, srcData, "srcData", handle, extents.described, srcDesc),
        host.scale(binding, beta, srcDesc, "beta"),
        binding.pointer(destDesc, kinds.cudnnFilterDescriptor_t, "destDesc"),
        extents.device(binding, destData, "destData", handle, extents.described, destDesc))
    guards.have_dimensions(binding, "cudnnTransformFilter", srcDesc, destDesc)
    status = lib.cudnnTransformFilter(binding.number, *passed)
    if status:
        raise binding.error("cudnnTransformFilter", status)


def cudnnTransformTensor(
        binding: Binding, handle: kinds.cudnnHandle_t, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
        x: DeviceMemory, beta: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
    """cudnnStatus_t cudnnTransformTensor(
        cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x,
        const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)

    In 7.6.5 and later. Deprecated.
    """
    status = lib.cudnnTransformTensor(
        binding.number, binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        host.scale(binding, alpha, xDesc, "alpha"),
        binding.pointer(xDesc, kinds.cudnnTensorDescriptor_t, "xDesc"),
        extents.device(binding, x, "x", handle, extents.described, xDesc),
        host.scale(binding, beta, xDesc, "beta"),
        binding.pointer(yDesc, kinds.cudnnTensorDescriptor_t, "yDesc"),
        extents.device(binding, y, "y", handle, extents.described, yDesc))
    if status:
        raise binding.error("cudnnTransformTensor", status)


def cudnnTransformTensorEx(
        binding: Binding, handle: kinds.cudnnHandle_t, transDesc: kinds.cudnnTensorTransformDescriptor_t,
        alpha: float, srcDesc: kinds.cudnnTensorDescriptor_t, srcData: DeviceMemory, beta: float,
        destDesc: kinds.cudnnTensorDescriptor_t, destData: DeviceMemory) -> None:
    """cudnnStatus_t cudnnTransformTensorEx(
        cudnnHandle_t handle, const cudnnTensorTransformDescriptor_t transDesc, const void *alpha,
        const cudnnTensorDescriptor_t srcDesc, const void *srcData, const void *beta,
        const cudnnTensorDescriptor_t destDesc, void *destData)

    In 7.6.5 and later. Deprecated.
    """
    passed = (
        binding.pointer(handle, kinds.cudnnHandle_t, "handle"),
        binding.pointer(transDesc, kinds.cudnnTensorTransformDescriptor_t, "transDesc"),
        host.scale(binding, alpha, srcDesc, "alpha"),
        binding.pointer(srcDesc, kinds.cudnnTensorDescriptor_t, "srcDesc"),
        extents.device(binding, srcData, "srcData", handle, extents.described, srcDesc),
        host.scale(binding, beta, srcDesc, "beta"),
        binding.pointer(destDesc, kinds.cudnnTensorDescriptor_t, "destDesc"),
        extents.device(binding, destData, "destData", handle, extents.described, destDesc))
    guards.have_dimensions(binding, "cudnnTransformTensorEx", srcDesc, destDesc)
    status = lib.cudnnTransformTensorEx(binding.number, *passed)
    if status:
        raise binding.error("cudnnTransformTensorEx", status)
