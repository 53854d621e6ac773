"""The musl build. NVIDIA has no cuDNN for musl, so the libraries are fakes."""

import pytest
from cross_probe import FAKE_TENSORS, FLAGS, SOURCES, answers
from support.fakes import build_library, fake_cudnn
from support.process import build
from support.tools import need

pytestmark = pytest.mark.cross


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("musl") / "probe"
    build(need("musl-gcc"), "-O2", *FLAGS, *SOURCES, "-o", path, "-ldl", "-pthread")
    return path


def fake(folder, release):
    return fake_cudnn(folder, release, FAKE_TENSORS, compiler="musl-gcc")


def fake_in_parts(folder, release):
    """As real 9.x: a front that would abort, a graph part with the release, and an ops part that needs it."""
    major, minor, patch = map(int, release.split("."))
    front = """
        const char *parts[] = {"libcudnn_graph.so.9", "libcudnn_ops.so.9"};
        void cudnnGetVersion(void) { __builtin_trap(); }
        void cudnnCreateTensorDescriptor(void) { __builtin_trap(); }
    """
    graph = f"""
        const unsigned cudnn_graph_version = {major << 16 | minor << 8 | patch};
        long cudnnGetVersion(void) {{ return {major * 10000 + minor * 100 + patch}; }}
        long graph_release(void) {{ return cudnn_graph_version; }}
    """
    ops = f"""
        #define malloc(size) (graph_release() == {major << 16 | minor << 8 | patch} ? calloc(1, size) : 0)
        long graph_release(void);
    """
    build_library(folder / "libcudnn.so.9", front, compiler="musl-gcc")
    needed = [build_library(folder / "libcudnn_graph.so.9", graph, compiler="musl-gcc"), "-Wl,-rpath,$ORIGIN"]
    source = FAKE_TENSORS.replace("<stdlib.h>\n", f"<stdlib.h>\n{ops}")
    build_library(folder / "libcudnn_ops.so.9", source, *needed, compiler="musl-gcc")
    return folder


def test_a_library_on_the_loaders_path_answers_racing_threads(program, tmp_path):
    library = fake(tmp_path, "9.12.0")
    assert answers(program, "race", "search", "tensor=-1", LD_LIBRARY_PATH=tmp_path) == [
        "ok",
        f"91200 LD_LIBRARY_PATH {library}",
        "status 2000: ",
    ]


def test_without_a_library_the_program_carries_on(program):
    version, failure = answers(program, "version", "tensor")
    assert version == "0"
    assert failure.startswith("status 1001: no usable cuDNN")


def test_two_majors_share_a_process_and_isolation_is_refused(program, tmp_path):
    first, second, eight = (fake(tmp_path / each, each) for each in ["9.12.0", "9.1.0", "8.9.7"])
    got = answers(
        program, f"open={first}", f"open={second}", f"isolate={first}", "version", f"open={eight}", "version"
    )
    assert "of another install, is already in this process" in got[1]
    assert all("this system has no link namespaces" in refusal for refusal in got[1:3])
    assert (got[3], got[5]) == ("91200", "8907")


def test_parts_load_and_never_mix(program, tmp_path):
    ours, other = fake_in_parts(tmp_path / "ours", "9.12.0"), fake_in_parts(tmp_path / "other", "9.1.0")
    assert answers(program, "race", "version", CUDNN_SHIM_PATH=ours) == ["ok", "91200"]
    # musl looks a dependency up by name even when it is loaded, and LD_LIBRARY_PATH comes first.
    for outcome in answers(program, "tensor", "tensor", CUDNN_SHIM_PATH=ours, LD_LIBRARY_PATH=other):
        assert f"{other}/libcudnn_graph.so.9, of another install" in outcome
    (ours / "libcudnn_ops.so.9").unlink()
    assert "libcudnn_ops.so.9 is missing" in answers(program, "tensor", CUDNN_SHIM_PATH=ours)[0]


def test_a_static_program_reports_that_it_cannot_load(tmp_path):
    build(need("musl-gcc"), "-static", *FLAGS, *SOURCES, "-o", tmp_path / "probe")
    (refusal,) = answers(tmp_path / "probe", f"open={fake(tmp_path, '9.12.0')}")
    assert "Dynamic loading not supported" in refusal
