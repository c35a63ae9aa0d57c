"""Installs the five top folders as `estoc.*`, and compiles the engine with mypyc if it can."""

import contextlib
import hashlib
import os
import re
import shutil
import sys
import sysconfig
import tempfile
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
    "agents/scripted.py",
    "agents/encoding*.py",
    "agents/shortlist*.py",
]
COMPILED = sorted(
    path
    for pattern in COMPILED_PATTERNS
    for path in Path().glob(pattern)
    if path.stem != "__init__"
)
GROUP = "estoc_engine"  # a dot in this name would corrupt every module's __file__
STAGE = Path("build/stage").absolute()
CACHE = Path("build/compiled").absolute()
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
TUNING = """
// Error paths stay out of the hot code, and a pause, which is no Exception, builds no traceback.
static __attribute__((cold, noinline)) void
add_traceback(const char *file, const char *function, int line, PyObject *globals) {
    if (PyErr_ExceptionMatches(PyExc_Exception)) CPy_AddTraceback(file, function, line, globals);
}
#define CPy_AddTraceback add_traceback
// The engine's objects never nest deeply, so freeing one needs no guard against recursion.
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc) {
#define CPy_TRASHCAN_END(object) }
#define RARE __attribute__((cold))
#ifdef __clang__
#define RUNS_ONCE __attribute__((cold))
#else
#define RUNS_ONCE __attribute__((cold, optimize("O0")))
#endif
"""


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
    sources = [(path.as_posix(), path.read_bytes()) for path in [Path("setup.py"), *COMPILED]]
    return hashlib.sha256(repr([tools, sources]).encode()).hexdigest()[:16]


def stage():
    """Give mypyc the real nesting, with the compiled modules and nothing else."""
    shutil.rmtree(STAGE, ignore_errors=True)
    for path in COMPILED:
        for package in reversed(("estoc" / path).parents[:-1]):
            (STAGE / package).mkdir(parents=True, exist_ok=True)
            (STAGE / package / "__init__.py").touch()
        shutil.copy(path, STAGE / "estoc" / path)


def tune(engine):
    """Adjust mypyc's C for gcc and clang. The rules behave the same without this."""
    code = Path(f"build/__native_{GROUP}.c")
    headers = f'#include "__native_internal_{GROUP}.h"\n'
    text = code.read_text("utf-8").replace(headers, headers + TUNING, 1)
    # A module's body runs once, and optimising it would take much of the build.
    text = re.sub(r"(?m)^char CPyDef_\w+___top_level__\(void\) \{", r"RUNS_ONCE \g<0>", text)
    # Wrappers for interpreted callers are most of the code. Cold, they stay small and apart.
    text = re.sub(r"(?m)^(static )?PyObject \*CPyPy_\w+\(.*\) \{", r"RARE \g<0>", text)
    text = re.sub(r"(?m)^static (PyObject \*|int)\n\w+_[gs]et_\w+\(.*\)\n\{", r"RARE \g<0>", text)
    code.write_text(text, "utf-8")
    engine.extra_compile_args += [
        "--param=max-inline-insns-auto=90",
        "--param=inline-unit-growth=80",
        "-fno-plt",
        "--param=early-inlining-insns=20",
    ]


def compile_engine(destination):
    from mypyc.build import mypycify

    stage()
    # From inside the stage, tracebacks name files as they are installed.
    with contextlib.chdir(STAGE):
        flags = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
        sources = [str("estoc" / path) for path in COMPILED]
        modules = mypycify([*flags, *sources], group_name=GROUP, opt_level="2", debug_level="0")
        for module in modules:  # another compiler's warning is no reason to run interpreted
            module.extra_compile_args = [f for f in module.extra_compile_args if f != "-Werror"]
        if sys.platform != "win32":
            tune(modules[0])
        command = build_ext(Distribution({"ext_modules": modules}))
        command.build_lib = "lib"
        command.parallel = True  # each module has a small extension beside the engine
        command.ensure_finalized()
        command.run()
    shutil.rmtree(CACHE, ignore_errors=True)
    CACHE.mkdir()
    (STAGE / "lib").rename(destination)


class BuildEngine(build_ext):
    """All modules are compiled or none: compiled classes refuse interpreted subclasses."""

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
    package_data={"": ["py.typed", "*.yaml"]},
    include_package_data=False,
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildEngine, "build_py": BuildAfresh},
)
