import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["environments.md", "agents.md"])
def test_the_examples_run(page, capsys):
    for example in re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL):
        exec(example, {})
    assert capsys.readouterr().out.splitlines()[-1] in ("party", "foes", "None")
