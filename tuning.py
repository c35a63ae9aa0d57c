"""Adjusts the C that mypyc generates, for gcc and clang. The rules behave the same without this.

docs/performance.md gives what each rewrite pays. The patterns are those of the mypyc that
pyproject.toml pins, and the build fails if one stops matching.
"""

import re
from pathlib import Path

HEADER = Path(__file__).with_name("tuning.h").read_text("utf-8")
RARE = r"RARE \g<0>"
# A name, a pattern and what replaces it. tuning.h defines the new words.
REWRITES = [
    ("tracebacks", r"\bCPy_AddTraceback\(", "add_traceback("),
    # Unless told, the compiler takes the error path of an index for the usual one.
    ("indices", r"^( +(\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\n +if \()\2\)", r"\1likely(\2))"),
    # The engine's objects never nest deeply, so freeing one needs no guard against recursion.
    ("trashcan's start", r"\bCPy_TRASHCAN_BEGIN\(.*\)", "{"),
    ("trashcan's end", r"\bCPy_TRASHCAN_END\(.*\)", "}"),
    ("allocation", r"\btype->tp_alloc\(type, 0\)", "allocate(type, sizeof(*self))"),
    (
        "release",
        r"Py_TYPE\(self\)->tp_free\(\(PyObject \*\)self\)",
        "release((PyObject *)self, sizeof(*self))",
    ),
    ("module bodies", r"^char CPyDef_\w+___top_level__\(void\) \{", RARE),
    ("wrappers", r"^PyObject \*CPyPy_\w+\(.*\) \{", RARE),
    ("attributes", r"^static (PyObject \*|int)\n\w+_[gs]et_\w+\(.*\)\n\{", RARE),
    ("imports", r"^(static )?(int|PyObject \*) ?\n?(CPyExec|CPyInit)\w+\(.*\)\n\{", RARE),
    ("constructors", r"^static (int|PyObject \*)\n\w+_(vectorcall|new|init)\(.*\)\n\{", RARE),
    # Last, so that no other rewrite touches it.
    ("header", r'\A(?s:.*?)#include "__native_internal_\w+\.h"\n', lambda top: top[0] + HEADER),
]


def tuned(code: str) -> str:
    for name, pattern, replacement in REWRITES:
        code, count = re.subn(pattern, replacement, code, flags=re.MULTILINE)
        if not count:
            raise RuntimeError(f"tuning.py: the rewrite of {name} no longer matches mypyc's C")
    return code
