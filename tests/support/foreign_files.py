"""Files in other programs' formats, written for these tests, and ways to vary them."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from estoc.rules import InputError
from estoc.rules.importers.importer import import_bytes

FOLDER = Path(__file__).parent / "foreign"
SHEET = (FOLDER / "maelle.rpsheet.json").read_text("utf-8")
MARSH = (FOLDER / "marsh.txt").read_text("utf-8")

_SAMPLES = Path(__file__).parents[3] / "shared" / "data"


def sample(name):
    if not (_SAMPLES / name).exists():
        pytest.skip("the real samples are not beside this checkout")
    return _SAMPLES / name


def imported(content, ruleset=None):
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    return import_bytes(text.encode() if isinstance(text, str) else text, "file", ruleset)


def refusal(content, ruleset=None):
    with pytest.raises(InputError) as caught:
        imported(content, ruleset)
    return str(caught.value)


def gaps(part):
    return {gap.name: gap for gap in part.gaps}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def vtt(width, height, walls, doors=(), origin=(0, 0), objects=()):
    """Walls are lists of points; a door is its two ends and whether it is closed."""

    def line(points):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in points]

    return {
        "format": 0.3,
        "resolution": {"map_origin": line([(0, 0)])[0], "map_size": {"x": width, "y": height}},
        "line_of_sight": [line(each) for each in walls],
        "objects_line_of_sight": [line(each) for each in objects],
        "portals": [{"bounds": line(ends), "closed": closed} for *ends, closed in doors],
    }


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


KEEP = vtt(
    11,
    6,
    [box(1, 1, 10, 5), [(4, 1), (4, 2)], [(4, 3), (4, 5)]],
    [((4, 2), (4, 3), True)],
    origin=(7, 3),
)
