"""`explain` on error lines: what real loaders and compilers print, and the words of other programs."""

import functools
import random
import re
import sys
from pathlib import Path
from posixpath import basename

import pytest
from support.process import attempt, succeed
from support.real import real_front, real_headers
from support.tools import need

from stubgen import resources, toml
from stubgen.catalogue import catalogue
from stubgen.history.file import load_history
from stubgen.profile import load_profile
from stubgen.tools.messages import Messages
from stubgen.tools.statuses import Statuses


@functools.cache
def messages():
    profile = load_profile(resources.DEFAULT_PROFILE)
    history = load_history(profile)
    return Messages(profile, history, Statuses(history, profile).failures, None)


def causes(text):
    found = messages().read(text.splitlines())
    said = " ".join([*(each.cause for each in found.findings), *map(str, found.statuses)])
    assert "?" not in said, "a field was not filled"
    return said


def failure(*command, **variables):
    result = attempt(*command, LC_ALL="C.UTF-8", **variables)
    assert result.returncode
    return result.stdout + result.stderr


def shared(path, source, *more, compiler="cc"):
    path.parent.mkdir(exist_ok=True)
    (file := path.parent / "source.c").write_text(source)
    succeed(need(compiler), "-shared", "-fPIC", f"-Wl,-soname,{path.name}", file, *more, "-o", path)
    return path


def versioned(path, *functions):
    path.parent.mkdir(exist_ok=True)
    (script := path.parent / "versions").write_text(f"{path.name} {{ global: *; }};")
    source = "".join(f"int {name}(void) {{ return 0; }}" for name in functions)
    return shared(path, source, f"-Wl,--version-script={script}")


def calling(function):
    return f"int {function}(void); int main(void) {{ return {function}(); }}"


@pytest.mark.quick_cases(3)
@pytest.mark.parametrize(
    ("user", "name", "function", "said"),
    [
        ("libapp.so", "libnccl.so.2", "ncclCommRegister", "NCCL 2.19.3 and later"),
        ("libcublas.so.12", "libcublasLt.so.12", "cublasLtHiddenInit", "cuBLAS and cuBLASLt come from two"),
        ("libcudnn_cnn.so.9", "libcudnn_graph.so.9", "cudnnGetLibConfig", "Parts of two cuDNN releases"),
        ("libcusparse.so.12", "libnvJitLink.so.12", "__nvJitLinkComplete_12_4", "older than CUDA 12.4"),
        ("libapp.so", "libcupti.so.12", "cuptiActivityEnableDriverApi", "The CUPTI that was loaded lacks"),
        ("libapp.so", "libcudart.so.12", "cudaGetDriverEntryPointByVersion", "12.5.0 and later"),
        ("libapp.so", "libcuda.so.1", "cuTensorMapEncodeTiled", "Upgrade the driver"),
        ("libapp.so", "libcudnn.so.8", "cudnnSetRNNDescriptor_v6", "serves this function on later"),
        ("libapp.so", "libcudnn.so.7", "cudnnCreate", "this one is older"),
    ],
)
def test_glibc_on_an_old_library(tmp_path, user, name, function, said):
    library = shared(tmp_path / user, calling(function), versioned(tmp_path / "new" / name, function))
    old = versioned(tmp_path / "old" / name, "other")
    script = f"import ctypes; ctypes.CDLL({str(library)!r})"
    assert said in causes(failure(sys.executable, "-c", script, LD_LIBRARY_PATH=old.parent))


def test_glibc_on_a_file_that_is_absent_damaged_or_another_major(tmp_path):
    library = versioned(tmp_path / "lib" / "libcufft.so.11", "cufftPlan1d")
    (tmp_path / "a.c").write_text(calling("cufftPlan1d"))
    succeed(need("cc"), tmp_path / "a.c", library, "-o", program := tmp_path / "a")
    versioned(library.with_suffix(".12"), "cufftPlan1d").replace(library)
    assert "another's name" in causes(failure(program, LD_LIBRARY_PATH=library.parent))
    library.write_text("libcufft.so.11.2.1")
    assert "cuFFT is damaged" in causes(failure(program, LD_LIBRARY_PATH=library.parent))
    if "not found" in (listed := succeed(need("ldd"), program)):  # Unless this machine has that cuFFT.
        assert "nvidia-cufft-cu12" in causes(listed) == causes(failure(program))


@pytest.mark.cross
def test_musl(tmp_path):
    library = shared(tmp_path / "lib/libnccl.so.2", "void ncclCommRegister(void) {}", compiler="musl-gcc")
    (tmp_path / "a.c").write_text(calling("ncclCommRegister"))
    succeed(need("musl-gcc"), tmp_path / "a.c", library, "-o", program := tmp_path / "a")
    assert "does not find NCCL" in causes(failure(program))
    shared(library, "int other;", compiler="musl-gcc")
    assert "2.19.3 and later" in causes(failure(program, LD_LIBRARY_PATH=library.parent))


@pytest.mark.quick_cases(2)
@pytest.mark.parametrize("compiler", [("cc", "c"), ("c++", "c++"), ("clang", "c")], ids=lambda each: each[0])
@pytest.mark.parametrize(
    ("release", "code", "said"),
    [
        ("9.1.0", "cudnnSetRNNDescriptor_v6(0);", "9.0.0 no longer has it"),
        ("9.1.0", "return CUDNN_CONVOLUTION_FWD_PREFER_FASTEST;", "--release 7.6.5"),
        ("8.9.7", "cudnnFraction_t a; cudnnBackendPopulateCudaGraph(0);", "9.5.0 and later"),
    ],
)
def test_a_compiler_on_another_releases_header(tmp_path, compiler, release, code, said):
    (source := tmp_path / "a.c").write_text(f"#include <cudnn.h>\nint main(void) {{ {code} }}\n")
    folders = [f"-I{real_headers(release)}", f"-I{resources.HEADERS / 'stand-ins'}"]
    assert said in causes(failure(need(compiler[0]), "-x", compiler[1], "-Werror", "-c", *folders, source))


def test_a_build_that_lacks_the_header_the_library_or_a_function(tmp_path):
    (source := tmp_path / "a.c").write_text("#include <cudnn.h>\n")
    assert "a header of cuDNN" in causes(failure(need("cc"), "-nostdinc", f"-I{tmp_path}", "-c", source))
    source.write_text(calling("cudnnBackendPopulateCudaGraph"))
    link = [need("cc"), source, "-o", tmp_path / "a"]
    assert "9.5.0 and later" in causes(failure(*link, real_front("8.9.7")))
    assert "linker does not find cuDNN" in causes(failure(*link, "-static", "-lcudnn"))
    source.write_text(calling("cudnnCreate"))
    assert "not on the command line" in causes(failure(*link))


def test_a_linker_that_does_not_find_a_librarys_own_dependency(tmp_path):
    runtime = versioned(tmp_path / "far" / "libcudart.so.99", "cudaGetLastError")
    user = shared(tmp_path / "libuser.so", calling("cudaGetLastError").replace("main", "use"), runtime)
    (source := tmp_path / "a.c").write_text(calling("use"))
    link = [need("cc"), source, user, "-o", tmp_path / "a"]
    (line,) = (each for each in failure(*link, f"-L{runtime.parent}").splitlines() if "undefined" in each)
    assert "-rpath-link" in causes(line) and "not on the command line" not in causes(line)
    succeed(*link, f"-Wl,-rpath-link,{runtime.parent}")


@pytest.mark.parametrize(
    ("function", "said"),
    [("cuDriverGetVersion", "a stub or a stand-in"), ("cuCtxCreate_v3", "upgrade the driver")],
)
def test_a_driver_is_never_too_new_for_a_function(function, said):
    cause = causes(f"libcuda.so: undefined symbol: {function}")
    assert said in cause and "no longer" not in cause


@pytest.mark.parametrize(
    "command",
    [
        "find_package(CUDNN REQUIRED NO_DEFAULT_PATH)",
        "include(FindPackageHandleStandardArgs)\nset(CUDNN_FIND_REQUIRED 1)\n"
        "find_package_handle_standard_args(CUDNN DEFAULT_MSG CUDNN_LIBRARY)",
    ],
)
def test_cmake(tmp_path, command):
    (tmp_path / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.13)\nproject(a NONE)\n{command}\n"
    )
    assert "prefix -o DIR" in causes(failure(need("cmake"), "-S", tmp_path, "-B", tmp_path / "build"))


LINES = {
    "libmodel.so: cannot enable executable stack as shared object requires: Invalid argument": "glibc 2.41",
    "Error: libnvrtc.so: undefined symbol: nvrtcGetCUBIN": "The NVRTC that was loaded lacks",
    "Invalid handle. Cannot load symbol cublasLtCreate": "cuBLASLt, which holds",
    "Invalid handle. Cannot load symbol cudnnCreate": "the part of itself",
    "a.so: undefined symbol: cudnnCreate": "linked without cuDNN",
    "cudnn DSO; dlerror: a.so: undefined symbol: cudnnCreate": "opens it by name",
    "libcudnn_ops.so.9: undefined symbol: _ZNSt3pmr15memory_resourceD2Ev": "libstdc++",
    "libcufft.so.11: undefined symbol: some_helper": "which is cuFFT, needs a symbol",
    "a.so: undefined symbol: _ZN2at6native17cudnn_convolutionEv": "PyTorch's, not",
    "libcudnn_cnn_infer.so.8: undefined symbol: _ZN5cudnn3ops6helperEv": "Parts of two cuDNN releases",
    "entry point?helper@ops could not be located in the dynamic link library cudnn_adv64_9.dll": "two cuDNN",
    "libcusolver.so.11: cannot read file data: Is a directory": "Docker makes one",
    "WARNING! libcudart.so not found in any environmental path": "program is one for Linux",
    "cuda_utils.so: undefined symbol: _ZNSt15__exception_ptr13exception_ptr10_M_releaseEv": "libstdc++",
    "No such file or directory: ':/usr/local/cuda:/usr/local/cuda/bin/nvcc'": "set as a list",
    "command '/usr/local/cuda-10.1:/bin/nvcc' failed with exit status 127": "set as a list",
    "a.cpp:1:1: fatal error: ATen/cuda/CUDAStream.h: No such file or directory": "header is PyTorch's",
    "libcudnn_graph.so.9: undefined symbol: inflateEnd": "One of the libraries that it links",
    "a.so: undefined symbol: cuTensorMapEncodeTiled": "without -lcuda",
    "Cannot load libcuda.so.1": "NixOS",
    "Cannot load nvcuda.dll": "With no NVIDIA GPU",
    "a.h(6): error C2065: 'cudaStream_t': 未声明的标识符": "is not included here",
    "libcudart.so.10.1: cannot open shared object file": "built for another CUDA",
    "libcupti.so.11.7: cannot open shared object file": "that release of the wheel nvidia-cuda-cupti-cu11",
    "libcudnn.so.5: cannot open shared object file": "has no wheel",
    "libcublas.so: cannot open shared object file": "only the name with a number",
    "libcuda.so.1: cannot open shared object file": "--gpus all",
    "libcudnn.so.9: cannot open shared object file: Permission denied": "may not read",
    "libcudnn.so.9: wrong ELF class: ELFCLASS32": "32-bit",
    "libcudnn.so.9: failed to map segment from shared object": "noexec",
    "libcudnn.so.7 is not a symbolic link": "is a copy",
    "libm.so.6: version `GLIBC_2.27' not found (required by libcudnn.so.9)": "too old for libcudnn.so.9",
    "library libcudnn_ops_infer.so.8. Error: libcublas.so.11: cannot open shared object file": (
        "was found, but it needs libcublas.so.11"
    ),
    "Could not load library cudnn_cnn_infer64_8.dll. Error code 126": "zlibwapi",
    "Could not load library cudnn_ops64_9.dll. Error code 193": "not a 64-bit DLL",
    "Could not load library cudnn_ops64_9.dll. Error code 127": "is there, but a function is absent",
    "Could not load symbol cudnnGetLibConfig. Error code 127": "Parts of two",
    "Could not load symbol cublasGetSmCountTarget from cublas64_11.dll. Error code 127": "first on PATH",
    '[WinError 127] Error loading "C:\\Program Files\\a\\cudnn_cnn64_9.dll"': "127: cudnn_cnn64_9.dll is",
    '[WinError 1455] Error loading "cudnn_cnn64_9.dll"': "paging file",
    '[WinError 8] Error loading "cudnn_cnn64_9.dll"': "paging file",
    '[WinError 5] Error loading "cudnn_cnn64_9.dll"': "policy blocks it",
    '[WinError 182] Error loading "cudnn_cnn64_9.dll"': "a function is absent",
    '[WinError 998] Error loading "cudnn_cnn64_9.dll"': "start-up code failed",
    "libcudnn.so.9: cannot open shared object file: Too many open files": "could not be mapped",
    "libcudnn.so.9: cannot open shared object file: Too many levels of symbolic links": "link that loops",
    "libcuda.so: cannot open shared object file": "--gpus all",
    "libcuda.so.1: file too short": "--gpus all",
    "a.so: undefined symbol: cudnnBackendPopulateCudaGraph, version libcudnn_graph.so.9": "9.5.0 and later",
    "ld: cannot find -la::cudnn": "Linking against cuDNN",
    "cuDNN status Error in: file: a.cu : line: 5 : build time: today": "A call to cuDNN failed",
    "a.cpp:1:1: error: 'b' is not a member of 'cudnn_frontend'": "does not compile against",
    "Failed to call ThenRnnForward": "A call to cuDNN failed",
    "RET_CHECK failure dnn_support != nullptr": "could not start cuDNN",
    "NVRTC_ERROR_INVALID_OPTION": "NVRTC compiles",
    "Could not run 'a' with arguments from the 'CUDA' backend": "no GPU code for this operator",
    'LoadLibrary failed with error 126 when trying to load "onnxruntime_providers_cuda.dll"': "often, a",
    " ".join('LoadLibrary failed with error 126 when trying to load "a.dll"'): "does not find a.dll",
    "error LNK2019: unresolved external symbol cudnnRNNForwardTraining referenced": "8.9.7",
    'error: identifier "CUDNN_DATA_FP8_E4M3" is undefined': "header is older",
    "error: too few arguments to function 'cudnnStatus_t cudnnCreate(cudnnHandle_t*)'": "another release",
    'error: argument of type "int" is incompatible with parameter of type "cudnnHandle_t"': "another major",
    "GET was unable to find an engine to execute this computation": "an engine, or algorithm",
    "No algorithm worked!": "an engine, or algorithm",
    "cuDNN did not return a suitable algorithm for convolution": "an engine, or algorithm",
    "No valid execution plans built.": "No engine",
    "could not set descriptor: CUDNN_STATUS_BAD_PARAMshapes=0": "CUDNN_STATUS_BAD_PARAM",
    "CUDNN_STATUS_EXECUTION_FAILED; Reason: rtc->loadModule()": "NVRTC",
    "Mixed dnn version. The header is version 5005": "only some releases of cuDNN",
    "Could not load library libcudnn_cnn_infer.so.8": "a library that it needs is not",
    "ld: warning: libcudnn.so.7, needed by a.so, not found": "-rpath-link",
    'searched for library names: ["libcudnn.so", "libcudnn64.so"]': "only the name with a number",
    "TensorRT was linked against cuDNN 8.1.0 but loaded cuDNN 8.0.2": "8.1.0 and got 8.0.2",
    "DNN module was not built with CUDA backend": "OpenCV",
    "throwing an instance of 'cudnn::cuDNNException'": "A call to cuDNN failed",
    "Unsupported cuDNN version: 7001": "only some releases",
    "cuDNN not available for your platform": "no cuDNN that it can use",
    "CUSOLVER_STATUS_EXECUTION_FAILED": "Work of cuSOLVER",
    "cuFFT error: CUFFT_INTERNAL_ERROR": "Work of cuFFT",
    "status == CUBLAS_STATUS_SUCCESS (11 vs. 0)": "Work of cuBLAS",
    "a 1 requires nvidia-cudnn-cu12==9.1.0.70, but you have nvidia-cudnn-cu12 9.3.0.75": "wheels of cuDNN",
    "Multiple libcudart libraries found": "several installs of CUDA runtime",
    "cublas failed (13)": "Work of cuBLAS",
    "error == cudaSuccess (2 vs. 0)": "memory ran out",
    "cudaErrorUnknown": "could not start",
    "libtorch_cuda_cu.so: cannot open shared object file": "own GPU code",
    "Could not find module 'a.dll' (or one of its dependencies)": "does not find a.dll",
    "cudaGetErrorString symbol not found": "CUDA runtime, which holds",
    "cuBLAS error 15": "cuBLAS refused",
    "CUDA error 35": "driver is older",
    "ncclUnhandledCudaError": "NCCL_DEBUG=INFO",
    "an illegal memory access was encountered": "may be innocent",
    "nvrtc: error: failed to open libnvrtc-builtins.so.11.2.": "exactly its own release",
    "nvcc fatal   : Unsupported gpu architecture 'compute_30'": "has dropped that generation",
    "libnvinfer.so.8: cannot open shared object file": "of TensorRT",
    "Library not loaded: libcudart.8.0.dylib": "macOS does not find",
    "fatal error: cuda_runtime.h: No such file or directory": "a header of CUDA runtime",
    "Could NOT find NCCL (missing: NCCL_INCLUDE_DIR)": "did not find NCCL",
    "cuSPARSE library not found": "did not find cuSPARSE",
    "linked against cuBLAS/cuBLAS LT 11.6.3 but loaded cuBLAS/cuBLAS LT 11.3.0": "11.6.3 and got 11.3.0",
    "No matching distribution found for nvidia-cudnn-cu11==8.5.0.96": "no such package of cuDNN",
    "cudnn RNN backward can only be called in training mode": "evaluation mode",
}


@pytest.mark.parametrize("line", LINES)
def test_a_line(line):
    assert LINES[line] in causes(line)


@pytest.mark.parametrize("line", ["CuDNNError: 8", "Cudnn Error in a::execute: 8", "CUDNN failure 8 ; GPU=0"])
def test_a_status_given_by_its_number(line):
    assert list(messages().read([line]).statuses) == [8]


@pytest.mark.parametrize(
    "line",
    [
        "error: 'CUDNN_STATUS_RUNTIME_IN_PROGRESS' was not declared in this scope",
        "warning: enumeration value 'CUDNN_STATUS_RUNTIME_IN_PROGRESS' not handled in switch",
    ],
)
def test_a_status_that_a_compiler_names_was_not_returned(line):
    found = messages().read([line])
    assert found.findings
    assert not found.statuses


def test_a_long_line_of_near_misses_is_read_to_its_end():
    line = "cudnn version cuda library could not " * 1500 + "libnccl.so.2: cannot open shared object file"
    assert "does not find NCCL" in causes(line)


def test_tensorflow_without_tensorrt_has_not_lost_the_gpu():
    line = "Could not load dynamic library 'libnvinfer.so.7'; dlerror: {}: cannot open shared object file"
    for missing in ("libnvinfer.so.7", "libcublas.so.11"):  # Its own libraries have lines of their own.
        assert [each.harmless for each in messages().read([line.format(missing)]).findings] == [True]


@pytest.mark.slow
def test_what_stands_around_a_line_changes_nothing_and_is_not_printed():
    chance = random.Random(20)
    starts = [
        "",
        "[rank3]: ",
        "2024-01-02 03:04:05.6: E private/file.cc:17] ",
        "\x1b[31mRuntimeError: ",
        "app_1  | ",
    ]
    for line in chance.choices([each for each in LINES if "L o a d" not in each], k=300):
        folder = chance.choice(["/home/private/lib/", "../private-1.2/x86_64/", "/opt/private/a/../b/"])
        dressed = re.sub(r"(?<![^ ])(?=lib\w+\.so)", folder, line)
        dressed = chance.choice(starts) + dressed + chance.choice(["", "\r", " (private)", "\x1b[0m"])
        assert causes(dressed) == causes(line), dressed
        assert "private" not in repr(messages().read([dressed]))


def test_each_file_of_the_catalogue_is_put_down_to_its_own_library():
    for key, entry in catalogue().libraries.items():
        for wheel in entry.wheels:
            for name in (basename(each).replace("*", "9") for each in (*wheel.linux, *wheel.windows)):
                words = " was not found" if name.endswith(".dll") else ": cannot open shared object file"
                said = causes(f"ImportError: {name}{words}")
                assert re.search(rf"(find|which is) {entry.title}\b", said), name
                is_exact = not name.endswith(".dll") or name in map(basename, wheel.windows)
                assert key == "cudnn" or ((wheel.name in said) == is_exact and "cuDNN" not in said), name


@pytest.mark.parametrize(
    "line",
    [
        "make: *** [Makefile:3: cudnn.o] Error 127",
        "a.so: undefined symbol: cudaHelperOfOurOwn",
        "a.so: undefined symbol: curl_easy_init",
        "libc.so.6: version `GLIBC_2.34' not found (required by app)",
        "Successfully opened dynamic library libcudnn.so.8",
        "Loaded cuDNN version 8907",
        "CUDA error 0",
        "Using cuBLAS 12.4 and NCCL 2.21.5",
        "barracuda not found",
        "-- Found CUDNN: /usr/lib/libcudnn.so",
        "libcudnn_shim.so: cannot open shared object file",
        "fatal error: zlib.h: No such file or directory",
    ],
)
def test_a_line_that_is_no_fault_of_these_libraries(line):
    assert causes(line) == ""


def test_the_sentences_and_the_code_that_chooses_them_agree():
    sentences = toml.loads((resources.HEADERS / "loader-causes.toml").read_text())["says"]
    kinds = toml.loads((resources.HEADERS / "loader-messages.toml").read_text())["faults"]
    folder = Path(sys.modules[Messages.__module__].__file__).parent
    chosen = re.findall(r'"([a-z_0-9]+)"', "".join(path.read_text() for path in folder.glob("*_causes.py")))
    assert set(sentences) == {*chosen, *kinds} - {"symbol", "nccl"}
