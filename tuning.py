"""Adjusts the C that mypyc generates, for gcc and clang. The rules behave the same without this.

docs/performance.md gives what each rewrite pays. The patterns are those of the mypyc that
pyproject.toml pins, and the build fails if one stops matching.
"""

import re
from collections.abc import Callable
from pathlib import Path

Replacement = str | Callable[[re.Match[str]], str]
Rewrite = tuple[str, str, Replacement]  # the first is its name, the second its pattern

HEADER = Path(__file__).with_name("tuning.h").read_text("utf-8")
RARE = r"RARE \g<0>"
INDEX_CHECK = r"^( +(\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\n +if \()\2\)"
ELEMENT = r"\(CPyPtr\)\(\(uint64_t\)(\w+) \+ \(uint64_t\)(\w+)\)"


def rewritten(code: str, name: str, pattern: str, replacement: Replacement) -> str:
    code, count = re.subn(pattern, replacement, code, flags=re.MULTILINE)
    if not count:
        raise RuntimeError(f"tuning.py: the rewrite of {name} no longer matches mypyc's C")
    return code


def unchecked(function: re.Match[str]) -> str:
    """A function of `blocks.py`, which checks its whole range before it loops."""
    code = rewritten(function[0], "a block's indices", INDEX_CHECK, r"\g<1>1)")
    return "VECTORISED " + rewritten(code, "elements", ELEMENT, r"(CPyPtr)((char *)\1 + \2)")


# tuning.h defines the new words. Vectors are rewritten in the core, which holds the kernel.
VECTORS: list[Rewrite] = [
    ("blocks", r"^char CPyDef_blocks___\w+_block\(.*\) \{\n(?:.+\n)*?\}\n", unchecked),
    ("append", r"\bVecI64Api\.append\(", "append_i64("),
    ("slice", r"\bVecI64Api\.slice\(", "slice_i64("),
]
REWRITES: list[Rewrite] = [
    ("tracebacks", r"\bCPy_AddTraceback\(", "add_traceback("),
    # Unless told, the compiler takes the error path of an index for the usual one.
    ("indices", INDEX_CHECK, r"\1likely(\2))"),
    # The engine's objects never nest deeply, so freeing one needs no guard against recursion.
    ("trashcan's start", r"\bCPy_TRASHCAN_BEGIN\(.*\)", "{"),
    ("trashcan's end", r"\bCPy_TRASHCAN_END\(.*\)", "}"),
    ("allocation", r"\btype->tp_alloc\(type, 0\)", "allocate(type, sizeof(*self))"),
    (
        "release",
        r"Py_TYPE\(self\)->tp_free\(\(PyObject \*\)self\)",
        "release((PyObject *)self, sizeof(*self))",
    ),
    ("list items", r"\bCPyList_GetItemInt64\(", "list_item("),
    ("type checks", r"\bPyObject_TypeCheck\(", "is_instance("),
    ("module bodies", r"^char CPyDef_\w+___top_level__\(void\) \{", RARE),
    ("wrappers", r"^PyObject \*CPyPy_\w+\(.*\) \{", RARE),
    ("attributes", r"^static (PyObject \*|int)\n\w+_[gs]et_\w+\(.*\)\n\{", RARE),
    ("imports", r"^(static )?(int|PyObject \*) ?\n?(CPyExec|CPyInit)\w+\(.*\)\n\{", RARE),
    ("constructors", r"^static (int|PyObject \*)\n\w+_(vectorcall|new|init)\(.*\)\n\{", RARE),
    # Last, so that no other rewrite touches it.
    ("header", r'\A(?s:.*?)#include "__native_internal_\w+\.h"\n', lambda top: top[0] + HEADER),
]


def tuned(code: str, *, core: bool) -> str:
    for rewrite in VECTORS + REWRITES if core else REWRITES:
        code = rewritten(code, *rewrite)
    return code
