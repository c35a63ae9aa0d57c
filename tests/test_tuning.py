"""The rewrites of mypyc's C, which only a build can try on the real thing."""

import runpy
from pathlib import Path

import pytest

TUNING = runpy.run_path(str(Path(__file__).parents[1] / "tuning.py"))


def test_a_rewrite_that_stops_matching_fails_the_build():
    with pytest.raises(RuntimeError, match="indices no longer matches"):
        TUNING["tuned"]('CPy_AddTraceback("a.py", "f", 1, globals);\n', core=False)
