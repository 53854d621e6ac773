"""Choosing among engines that decline, against a fake backend: the real one needs a GPU for this."""

from support.binding import run_code
from support.fakes import fake_cudnn
from support.native import with_nvidia_headers
from support.real import real_headers

# Four engines. Heuristics offer 1 and 0; building a plan gives the status that `outcomes` holds.
SOURCE = """
#include <cudnn.h>
#include <stdlib.h>

typedef struct { cudnnBackendDescriptorType_t type; int64_t engine; } descriptor;
int outcomes[4];

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle) { *handle = malloc(1); return 0; }
cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) { return 0; }
cudnnStatus_t cudnnBackendDestroyDescriptor(void *d) { free(d); return 0; }
cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t type, void **made)
{
    *(descriptor *)(*made = malloc(sizeof(descriptor))) = (descriptor){type};
    return 0;
}
cudnnStatus_t cudnnBackendFinalize(void *d)
{
    descriptor *self = d;
    return self->type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR ? outcomes[self->engine] : 0;
}
cudnnStatus_t cudnnBackendSetAttribute(void *d, cudnnBackendAttributeName_t name,
    cudnnBackendAttributeType_t type, int64_t count, const void *values)
{
    if (name == CUDNN_ATTR_ENGINE_GLOBAL_INDEX)
        ((descriptor *)d)->engine = *(int64_t *)values;
    else if (type == CUDNN_TYPE_BACKEND_DESCRIPTOR)
        ((descriptor *)d)->engine = (*(descriptor **)values)->engine;
    return 0;
}
cudnnStatus_t cudnnBackendGetAttribute(void *const d, cudnnBackendAttributeName_t name,
    cudnnBackendAttributeType_t type, int64_t capacity, int64_t *count, void *values)
{
    int64_t engine = ((descriptor *)d)->engine;
    *count = 1;
    if (name == CUDNN_ATTR_ENGINEHEUR_RESULTS) {
        *count = values && capacity < 2 ? capacity : 2;
        for (int place = 0; values && place < *count; place++)
            ((descriptor **)values)[place]->engine = 1 - place;
    } else if (type == CUDNN_TYPE_BACKEND_DESCRIPTOR) {
        (*(descriptor **)values)->engine = engine;
    } else if (name == CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE) {
        *(int64_t *)values = 1000 - engine;
    } else {
        *(int64_t *)values = name == CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT ? 4 : engine;
    }
    return 0;
}
"""


def test_the_next_engine_is_tried_and_the_last_failure_is_explained(tmp_path):
    printed = run_code(
        """
        import ctypes, pytest
        from cudnn_shim import graph
        cudnn = cudnn_shim.load(sys.argv[1])
        def operations(*outcomes):
            (ctypes.c_int * 4).in_dll(ctypes.CDLL(cudnn.path), "outcomes")[:] = outcomes
            return graph.OperationGraph(cudnn.cudnnCreate(), [graph.build(cudnn, "operation_matmul")])

        assert operations(0, 0, 0, 0).plan().config.engine.index == 1
        assert operations(0, 9, 0, 0).plan().config.engine.index == 0
        assert operations(9, 11, 9, 0).plan().config.engine.index == 3
        assert operations(0, 0, 0, 0).plan(max_workspace=998).workspace_size == 998
        with pytest.raises(graph.NoEngineError) as caught:
            operations(9, 11, 9, 0).plan(max_workspace=0)
        print(caught.value)
        """,
        fake_cudnn(tmp_path, "8.9.7", SOURCE, *with_nvidia_headers(real_headers("8.9.7"))),
    )
    summary, workspace, prerequisite, unsupported = printed.splitlines()
    assert summary == "no engine of cuDNN 8.9.7 serves the graph (matmul):"
    assert "1 would need more workspace, at least 997 bytes" in workspace
    assert (
        prerequisite.startswith("  engine 1: ") and "MISSING (11)" in prerequisite and "NVRTC" in prerequisite
    )
    assert unsupported == "  engine 0, 2: cudnnBackendFinalize failed with CUDNN_STATUS_NOT_SUPPORTED (9)"
