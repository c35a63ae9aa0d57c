"""Installs the five top folders as `estoc.*`, and compiles the engine with mypyc if it can."""

import contextlib
import hashlib
import os
import re
import runpy
import shutil
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from setuptools import Distribution, Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

FOLDERS = ["rules", "agents", "envs", "experiments", "app"]
COMPILED_PATTERNS = [
    "rules/kernel/**/*.py",
    "rules/cardenveil/**/*.py",
    "rules/d20/**/*.py",
    "rules/srd52/**/*.py",
    "rules/srd35/**/*.py",
    "rules/chroniques/**/*.py",
    "agents/scripted/*.py",
    "agents/tactician/*.py",
    "agents/encoding/*.py",
    "agents/shortlist/*.py",
    "agents/search/rollout.py",
]
# What reads a system's files stays interpreted, as pydantic needs.
INTERPRETED = {"__init__", "files", "system", "referee"}
COMPILED = sorted(
    path
    for pattern in COMPILED_PATTERNS
    for path in Path().glob(pattern)
    if not INTERPRETED & set(path.with_suffix("").parts)
)
MODULE = re.compile(r'PyModuleDef_HEAD_INIT,\s+"estoc\.([\w.]+)"')
# A module goes in the first file of C that it matches, or else in core.c.
UNITS = {
    "content.c": re.compile(r"rules\.srd52\.(areas|classes|items|origins|spells|traits)\."),
    "d20.c": re.compile(r"rules\.(d20|srd52|srd35|chroniques)\."),
}
# mypyc declares these parts of its runtime in the group's main file alone.
RUNTIME_HEADERS = "".join(
    f"#include <{name}.h>\n" for name in ("Python", "CPy", "bytes_extra_ops", "vecs/librt_vecs_api")
)
GROUP = "estoc_engine"  # a dot in this name would corrupt every module's __file__
STAGE = Path("build/stage").absolute()
CACHE = Path("build/compiled").absolute()
TUNING = Path("tuning.py").absolute()
# gcc makes this check even when warnings are off, in a time quadratic in the file's length.
SKIP_INDENTATION = "-Wno-misleading-indentation"
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
# A little more inlining than -O2 does. More again lengthens the build and gains nothing.
INLINING = ["--param=max-inline-insns-auto=70", "--param=early-inlining-insns=20", "-fno-plt"]


def packages():
    names = [f"estoc.{folder}" for folder in FOLDERS]
    for folder in FOLDERS:
        found = find_namespace_packages(folder, exclude=["*__pycache__"])
        names += [f"estoc.{folder}.{name}" for name in found]
    return names


def extensions():
    """Names alone: mypyc is slow, and pip runs this file several times before it builds."""
    if os.environ.get("ESTOC_PURE") == "1":
        return []
    modules = [".".join(("estoc", *path.with_suffix("").parts)) for path in COMPILED]
    return [Extension(name, [], optional=True) for name in [f"{GROUP}__mypyc", *modules]]


def fingerprint():
    """Covers all that the compiler sees, so an equal one means that its output can be reused."""
    tools = [SUFFIX, version("mypy"), version("librt"), os.environ.get("CFLAGS")]
    paths = [Path("setup.py"), Path("tuning.py"), Path("tuning.h"), *COMPILED]
    sources = [(path.as_posix(), path.read_bytes()) for path in paths]
    return hashlib.sha256(repr([tools, sources]).encode()).hexdigest()[:16]


def stage():
    """Give mypyc the real nesting, with the compiled modules and nothing else."""
    shutil.rmtree(STAGE, ignore_errors=True)
    for path in COMPILED:
        for package in reversed(("estoc" / path).parents[:-1]):
            (STAGE / package).mkdir(parents=True, exist_ok=True)
            (STAGE / package / "__init__.py").touch()
        shutil.copy(path, STAGE / "estoc" / path)


def join_sources(engine):
    """Gather mypyc's file for each module into three, which compile side by side.

    A function is inlined only within its file. One file for everything would inline the kernel
    into the d20 systems too, but could use only one core.
    """
    tuned = runpy.run_path(str(TUNING))["tuned"]
    generated = [Path(source) for source in engine.sources if "__native_" in source]
    units = {"core.c": [Path(f"build/__native_{GROUP}.c")]} | {name: [] for name in UNITS}
    for path in generated:
        if path not in units["core.c"]:
            module = MODULE.search(path.read_text("utf-8"))[1]
            unit = next((name for name in UNITS if UNITS[name].match(module)), "core.c")
            units[unit].append(path)
    engine.sources = [source for source in engine.sources if Path(source) not in generated]
    for name, paths in units.items():
        code = "".join(path.read_text("utf-8") for path in paths)
        if name != "core.c":
            code = RUNTIME_HEADERS + code
        if sys.platform != "win32":
            code = tuned(code, core=name == "core.c")
        Path("build", name).write_text(code, "utf-8")
        engine.sources.append(f"build/{name}")


class BuildSideBySide(build_ext):
    """Compiles an extension's sources at once, where setuptools takes them one by one."""

    def build_extensions(self):
        compile_files = self.compiler.compile

        def compile_each(sources, **settings):
            with ThreadPoolExecutor(len(sources)) as pool:
                objects = pool.map(lambda source: compile_files([source], **settings), sources)
                return [name for names in objects for name in names]

        self.compiler.compile = compile_each
        super().build_extensions()


def compile_engine(destination):
    from mypyc.build import mypycify

    stage()
    # From inside the stage, tracebacks name files as they are installed.
    with contextlib.chdir(STAGE):
        flags = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
        sources = [str("estoc" / path) for path in COMPILED]
        modules = mypycify(
            [*flags, *sources],
            group_name=GROUP,
            opt_level="2",
            debug_level="0",
            multi_file=True,
            include_runtime_files=True,
        )
        for module in modules:  # looking for warnings in generated code only slows the build
            module.extra_compile_args = [*module.extra_compile_args, "-w"]
        join_sources(modules[0])
        if sys.platform != "win32":
            modules[0].extra_compile_args += [*INLINING, SKIP_INDENTATION]
        command = BuildSideBySide(Distribution({"ext_modules": modules}))
        command.build_lib = "lib"
        command.parallel = True  # each module has a small extension beside the engine
        command.ensure_finalized()
        command.run()
    shutil.rmtree(CACHE, ignore_errors=True)
    CACHE.mkdir()
    (STAGE / "lib").rename(destination)


class BuildEngine(build_ext):
    """All modules are compiled or none: most compiled classes refuse interpreted subclasses."""

    def build_extensions(self):
        compiled = CACHE / fingerprint()
        try:
            if not compiled.is_dir():
                self.try_compiler()
                compile_engine(compiled)
        except (CCompilerError, ExecError, PlatformError) as error:
            print(f"Estoc will run interpreted, which is slower: {error}", file=sys.stderr)
            return
        shutil.copytree(compiled, self.build_lib, copy_function=shutil.copy, dirs_exist_ok=True)

    def try_compiler(self):
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            self.compiler.compile([str(probe)], output_dir=folder)


class BuildAfresh(build_py):
    """Drops what an earlier build left: a deleted module, or a compiled one hiding its source."""

    def run(self):
        if self.editable_mode:
            for folder in FOLDERS:
                for leftover in Path(folder).rglob(f"*{SUFFIX}"):
                    leftover.unlink()
        else:
            shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


setup(
    packages=packages(),
    package_dir={f"estoc.{folder}": folder for folder in FOLDERS},
    package_data={
        "estoc.rules": ["locales/*/LC_MESSAGES/*.po"],
        "": ["py.typed", "*.yaml", "LICENSE.txt", "*.html", "*.css", "*.js", "*.json", "*.npz"],
    },
    include_package_data=False,
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildEngine, "build_py": BuildAfresh},
)
