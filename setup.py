"""Builds one distribution from three places: the generator, its data, and the generated binding."""

import shutil
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

BINDING = "generated/python"
DATA = ["templates", "headers", "generated/c"]


class BuildWithData(build_py):
    """Puts the data inside the package, where stubgen.resources looks for it once installed."""

    def run(self) -> None:
        if self.editable_mode:
            return
        for package in self.packages:  # An earlier build may have left files that are gone now.
            shutil.rmtree(Path(self.build_lib, package), ignore_errors=True)
        super().run()
        for folder in DATA:
            leftovers = shutil.ignore_patterns("__pycache__", ".*.tmp", "*.o", "*.so", "build")
            shutil.copytree(folder, Path(self.build_lib, "stubgen", folder), ignore=leftovers)


setup(
    packages=find_packages(include=["stubgen", "stubgen.*"]) + find_packages(BINDING),
    package_dir={"stubgen": "stubgen", "cudnn_shim": f"{BINDING}/cudnn_shim"},
    package_data={"cudnn_shim": ["py.typed", "*.pyi"]},
    include_package_data=False,
    cffi_modules=[f"{BINDING}/build_extension.py:ffibuilder"],
    cmdclass={"build_py": BuildWithData},
)
