"""The parts of the graph helper that need a handle, and so a GPU. The examples cover results."""

import gc
import runpy
from types import SimpleNamespace

import pytest
from support.binding import EXAMPLES

from cudnn_shim import graph

pytestmark = pytest.mark.gpu


@pytest.fixture(scope="module")
def common():
    pytest.importorskip("torch")
    return SimpleNamespace(**runpy.run_path(str(EXAMPLES / "graph" / "common.py")))


def forward(common, handle=None):
    x, w, y = common.given(8, 32, 12, 12), common.given(32, 32, 3, 3), common.result(8, 32, 10, 10)
    operation = common.convolution("forward", x=x.descriptor, w=w.descriptor, y=y.descriptor)
    return graph.OperationGraph(handle or common.handle, [operation]), x, w, y


def test_a_plan_outlives_its_graph_and_its_handle(common):
    with common.cudnn.cudnnCreate() as handle:
        operations, x, w, y = forward(common, handle)
        plan = operations.plan()
        operations.close()
        del operations
        gc.collect()
        common.run_and_check(plan, [x, w], y, common.torch.conv2d(x.host, w.host))
    assert plan.get("workspace_size") == plan.workspace_size
    with pytest.raises(TypeError, match="already destroyed"):
        plan.execute(common.memory(x, w, y), common.workspace([plan]))


def test_knobs_rebuild_the_configuration_that_heuristics_chose(common):
    operations, x, w, y = forward(common)
    chosen = next(plan for plan in operations.plans() if plan.config.knobs)
    engine = operations.engine(chosen.config.engine.index)
    assert set(chosen.config.knobs) <= {knob.type for knob in engine.knobs}
    assert all(knob.minimum <= knob.maximum and knob.type.name for knob in engine.knobs)
    assert all(note.name.startswith("CUDNN_NUMERICAL_NOTE_") for note in engine.notes)
    rebuilt = operations.plan([engine.config(chosen.config.knobs)])
    assert rebuilt.config.knobs == chosen.config.knobs
    common.run_and_check(rebuilt, [x, w], y, common.torch.conv2d(x.host, w.host))


def test_reprs_show_what_cudnn_reports(common):
    operations, x, w, y = forward(common)
    plan = operations.plan()
    pack = plan.pack(common.memory(x, w, y), common.workspace([plan]))
    print(operations, plan, plan.config, plan.config.engine, pack, sep="\n")
    assert f"engine_global_count={operations.engine_count}" in repr(operations)
    assert f"workspace_size={plan.workspace_size}" in repr(plan)
    assert f"global_index={plan.config.engine.index}" in repr(plan.config.engine)
    assert "unique_ids=[" in repr(pack)


def test_workspace_limits(common):
    operations, x, w, y = forward(common)
    hungry = max(operations.plans(), key=lambda plan: plan.workspace_size)
    assert hungry.workspace_size > operations.plan(max_workspace=0).workspace_size == 0
    with pytest.raises(ValueError, match=f"needs {hungry.workspace_size} bytes of workspace, but got 0"):
        hungry.execute(common.memory(x, w, y))
    with pytest.raises(graph.NoEngineError, match=f"at least {hungry.workspace_size} bytes"):
        operations.plan([hungry.config], max_workspace=0)


def test_when_no_engine_serves_the_error_says_why(common):
    cudnn = common.cudnn
    x, w, y = (
        graph.tensor(cudnn, number, shape, cudnn.CUDNN_DATA_INT64)
        for number, shape in enumerate([(1, 3, 5, 5), (3, 3, 1, 1), (1, 3, 5, 5)], 1)
    )
    operations = graph.OperationGraph(common.handle, [common.convolution("forward", x=x, w=w, y=y)])
    with pytest.raises(graph.NoEngineError) as caught:
        operations.plan()
    print(caught.value)
    assert "serves the graph (convolution_forward)" in str(caught.value)
    assert "CUDNN_STATUS_NOT_SUPPORTED" in str(caught.value)
    assert len(caught.value.refusals) >= operations.engine_count > 0
