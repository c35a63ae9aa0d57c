"""Adjusts the C that mypyc generates, for gcc and clang. The rules behave the same without this.

The patterns are those of the mypyc that pyproject.toml pins: check them when that changes.
"""

import re
from pathlib import Path

HEADER = Path(__file__).with_name("tuning.h").read_text("utf-8")
BODY = r" \{\n(?:.+\n)*?\}\n"
MARKS = [
    ("RARE", r"char CPyDef_\w+___top_level__\(void\) \{"),
    ("RARE", r"PyObject \*CPyPy_\w+\(.*\) \{"),
    ("RARE", r"static (PyObject \*|int)\n\w+_[gs]et_\w+\(.*\)\n\{"),
    ("RARE", r"(static )?(int|PyObject \*) ?\n?(CPyExec|CPyInit)\w+\(.*\)\n\{"),
    ("RARE", r"static (int|PyObject \*)\n\w+_(vectorcall|new|init)\(.*\)\n\{"),
    ("VECTORISED", r"char CPyDef_blocks___\w+_block\(.*\) \{"),
]
SHORTCUTS = {
    "VecI64Api.append(": "append_i64(",
    "VecI64Api.slice(": "slice_i64(",
    "CPyList_GetItemInt64(": "list_item(",
    "type->tp_alloc(type, 0)": "allocate(type, sizeof(*self))",
    "Py_TYPE(self)->tp_free((PyObject *)self)": "release((PyObject *)self, sizeof(*self))",
}
INDEX_CHECK = re.compile(r"(?m)^( +(\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\n +if \()\2\)")
ELEMENT = re.compile(r"\(CPyPtr\)\(\(uint64_t\)(\w+) \+ \(uint64_t\)(\w+)\)")
UNSET_CONSTANT = re.compile(
    r'PyErr_SetString\(PyExc_NameError, "value for final name .*\n(?:.+\n){1,12}? +CPy_Unreachable'
)


def tuned(code: str, group: str) -> str:
    code = re.sub(rf"(?m)^char CPyDef_blocks___\w+_block\(.*\){BODY}", _unchecked, code)
    # Unless told, the compiler takes the error path of an index for the usual one.
    code = INDEX_CHECK.sub(r"\1likely(\2))", code)
    # Modules import each other in no cycle, so a constant is set before anything reads it.
    code = UNSET_CONSTANT.sub("CPy_Unreachable", code)
    for call, shortcut in SHORTCUTS.items():
        code = code.replace(call, shortcut)
    for mark, definition in MARKS:
        code = re.sub(f"(?m)^{definition}", rf"{mark} \g<0>", code)
    headers = f'#include "__native_internal_{group}.h"\n'
    return code.replace(headers, headers + HEADER, 1)


def _unchecked(function: re.Match[str]) -> str:
    """A function of `kernel/blocks.py`, which checks its whole range before it loops."""
    return ELEMENT.sub(r"(CPyPtr)((char *)\1 + \2)", INDEX_CHECK.sub(r"\g<1>1)", function[0]))
