"""What pyproject.toml cannot say: compiled modules, word graphs, and a wheel's extra folders."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

BUNDLED = {"migrations": "migrations", "clients/web": "web", "clients/js/src": "client"}
# Cython's support code goes here once. A copy in each module would take far longer to build.
SHARED = "wordnet_engine.native._cython_shared"
BOUNDS_CHECKS = os.environ.get("WORDNET_BOUNDS_CHECKS") == "1"

# Fused multiply-adds round differently, and the expert must choose alike on every processor.
FLAGS = ["-O3", "-g0", "-ffp-contract=off", "-Wno-sign-compare"]
# Python's own flags make signed numbers wrap, which slows the loops. The engine's never overflow.
FLAGS += ["-fno-wrapv"]
if BOUNDS_CHECKS:
    # Cython checks its buffers, and GCC the C arrays. A bad index or an overflow stops it all.
    # GCC leaves out an array that ends a struct, so no generator's class ends with one.
    FLAGS += ["-O1", "-fsanitize=bounds,shift,signed-integer-overflow"]
    FLAGS += ["-fsanitize-undefined-trap-on-error"]

SAVE_GRAPHS = """
import pathlib, sys
sys.path.insert(0, sys.argv[1])
from wordnet_engine import COMPILED, Lexicon
for id in Lexicon.built_in_facts() if COMPILED else ():
    pathlib.Path(sys.argv[2], f"{id}.graphs").write_bytes(Lexicon.built_in(id).save_graphs())
"""


class BuildWithGraphs(build_ext):
    """Have the new engine make the graphs of its built-in lists, so that no first move waits."""

    def run(self) -> None:
        super().run()
        root = "src" if self.inplace else self.build_lib
        graphs = Path(root, "wordnet_engine", "lexicon", "data", "graphs")
        shutil.rmtree(graphs, ignore_errors=True)
        graphs.mkdir(parents=True)
        # This fails in a build for another processor. Each process then builds what it needs.
        if subprocess.run([sys.executable, "-B", "-c", SAVE_GRAPHS, root, graphs]).returncode:
            self.warn("The graphs of the built-in word lists could not be made ahead of time.")


class BuildWithBundle(build_py):
    """Copy BUNDLED into a wheel. An editable install reads the checkout's own folders."""

    def run(self) -> None:
        super().run()
        if self.editable_mode:
            return
        bundle = Path(self.build_lib, "wordnet_api", "_bundled")
        shutil.rmtree(bundle, ignore_errors=True)
        for source, name in BUNDLED.items():
            skipped = shutil.ignore_patterns("__pycache__", "node_modules")
            shutil.copytree(source, bundle / name, ignore=skipped)


def compiled_modules() -> list[Extension]:
    """Every engine module that has a .pxd beside it."""
    sources = [path.with_suffix(".py") for path in sorted(Path("src").rglob("*.pxd"))]
    modules = {
        ".".join(source.with_suffix("").parts[1:]): [source.as_posix()]
        for source in sources
        if source.exists()
    }
    extensions = cythonize(
        [
            Extension(name, files, extra_compile_args=[] if os.name == "nt" else FLAGS)
            for name, files in (modules | {SHARED: []}).items()
        ],
        shared_utility_qualified_name=SHARED,
        build_dir="build/checked" if BOUNDS_CHECKS else "build/cython",
        include_path=["src"],
        compiler_directives={
            "language_level": 3,
            "boundscheck": BOUNDS_CHECKS,
            "initializedcheck": BOUNDS_CHECKS,
            "wraparound": False,
            "cdivision": True,
            "show_performance_hints": False,
        },
    )
    for extension in extensions:
        # Without a compiler the same files run interpreted.
        extension.optional = True
    return extensions


setup(
    ext_modules=compiled_modules(),
    cmdclass={"build_ext": BuildWithGraphs, "build_py": BuildWithBundle},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
