"""What was imported, as a scenario file that is pleasant to edit."""

from textwrap import indent, wrap
from typing import Any

import yaml

from ..loading.building import build
from ..loading.data.parsing import parse
from .checking import as_name, as_prose
from .opening.staging import stage
from .results import Creature, Data, Imported

_WIDTH = 100
_SHORT = 76  # characters of a list or a mapping that stays on one line
_HEAD = """\
# Imported from {source}.
# `sides` holds a fight to try it in: change it freely. Another scenario can take
{uses}"""
_TO_FILL = """\
## Not understood. To play one: take the first `# ` off its lines, write its `effects` and whom it
## reaches (docs/abilities.md), and remove it from `not_simulated`.
"""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str) and data.endswith("\n"):
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|")
        node: yaml.Node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = len(str(data).replace("'", "")) <= _SHORT
        return node


def as_yaml(imported: Imported, source: str, output: str) -> str:
    """`source` and `output` are the names of the two files, for the comment at the top."""
    fight = stage(imported)
    del fight["creatures"], fight["description"]
    output = as_name(output)
    uses = f"# its map with `map: {output}`.\n" if imported.maps else ""
    if imported.creatures:
        uses += f"# a creature with `from: {output}#{imported.creatures[0].name}`.\n"
    text = _HEAD.format(source=as_name(source), uses=uses) + _block(fight)
    definitions = [_creature(each) for each in imported.creatures]
    text += "\ncreatures:\n" + "\n".join(definitions) if definitions else ""
    build(parse(text, output), output, None, ())  # what is written can be read
    return text


def _creature(creature: Creature) -> str:
    """Its abilities come last, so that a stub joins them once it is uncommented."""
    data = {key: value for key, value in creature.definition().items() if key != "name"}
    if not creature.stubs:
        return _block({"creatures": {creature.name: data}}).partition("\n")[2]
    abilities = data.pop("abilities", [])
    text = _block({"creatures": {creature.name: data}}).partition("\n")[2]
    listed = [each for each in creature.stubs if each.key == "abilities"]
    if abilities or listed:
        text += "    abilities:\n" if abilities else "    # abilities:\n"
        text += indent("".join(map(_item, abilities)), " " * 6)
    text += indent(_TO_FILL, " " * 4)
    text += "".join(_commented(each.text, _item(each.data), 6) for each in listed)
    for stub in (each for each in creature.stubs if each not in listed):
        text += _commented(stub.text, f"{stub.key}:\n{indent(_block(stub.data), '  ')}", 4)
    return text


def _item(data: Data) -> str:
    return "- " + indent(_block(data), "  ")[2:]


def _commented(prose: str, block: str, margin: int) -> str:
    """The prose is commented twice, and so stays a comment."""
    lines = [f"# {line}" for line in wrap(as_prose(prose), _WIDTH - margin - 4)]
    return "".join(f"{' ' * margin}# {line}\n" for line in lines + block.splitlines())


def _block(data: Data) -> str:
    """Its own keys go one to a line, however short, as do those of its sides and creatures."""
    dumper = _Dumper(None, sort_keys=False)  # type: ignore[arg-type]
    node = dumper.represent_data(data)
    assert isinstance(node, yaml.MappingNode)
    node.flow_style = False
    for key, value in node.value:
        if key.value in ("sides", "creatures"):
            for part in (value, *(member for _, member in value.value)):
                part.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, width=_WIDTH, allow_unicode=True))
