"""What was imported, as a scenario file that is pleasant to edit."""

from typing import Any

import yaml

from ..loading.building import build
from ..loading.data.parsing import parse
from .checking import as_name
from .opening.staging import stage
from .results import Data, Imported

_WIDTH = 100
_SHORT = 76  # characters of a list or a mapping that stays on one line
_HEAD = """\
# Imported from {source}.
# `sides` holds a fight to try it in: change it freely. Another scenario can take
{uses}"""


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
    definitions = [
        _block({"creatures": {each.name: _without_name(each.definition())}}).partition("\n")[2]
        for each in imported.creatures
    ]
    text += "\ncreatures:\n" + "\n".join(definitions) if definitions else ""
    build(parse(text, output), output, None, ())  # what is written can be read
    return text


def _without_name(definition: Data) -> Data:
    return {key: value for key, value in definition.items() if key != "name"}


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
