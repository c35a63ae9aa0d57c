"""Small fights with something broken in them."""

import json
from pathlib import Path

from estoc.app.exploit.record import exploit_record
from estoc.app.exploit.text import report_lines
from estoc.experiments.exploits.finder import Request, find_exploits
from estoc.experiments.exploits.storing import restored, stored
from estoc.rules.language import LANGUAGES, speaking

FAULTS = Path(__file__).parents[2] / "examples" / "faults"
BLOW = {"name": "Club", "ability": "str", "damage": "1d6 bludgeoning"}


def bout_file(folder, hero=None, foe=None, **keys):
    """Two equal fighters of Chroniques, whose fights are the quickest."""
    fighter = {"hp": 30, "ac": 12, "stats": {"str": 14}, "attacks": [BLOW]}
    sides = {
        "party": [fighter | {"name": "Hero", "at": [0, 1]} | (hero or {})],
        "foes": [fighter | {"name": "Foe", "at": [4, 1]} | (foe or {})],
    }
    document = {"ruleset": "chroniques", "map": ".....\n.....\n.....", "sides": sides} | keys
    path = folder / "bout.json"
    path.write_text(json.dumps(document))
    return str(path)


def plugin_file(folder, *lines):
    path = folder / "rule.py"
    path.write_text("def register(rules):\n" + "".join(f"    {line}\n" for line in lines))
    return str(path)


def found(source, kind, **settings):
    """The findings of one kind, by their subjects. No probe fails; all are saved and worded."""
    results = find_exploits(Request(source, kinds=[kind], **settings))
    assert (results.stopped, results.failed, results.left) == ("finished", [], [])
    saved = json.loads(json.dumps(stored([*results.findings, results.record])))
    assert stored(restored(saved)) == saved
    for language in LANGUAGES:
        with speaking(language):
            record = exploit_record(results)
            text = "\n".join(report_lines(results, record))
        assert all(each["summary"] in text for each in record["findings"])
    return {finding.lead.subjects: finding for finding in results.findings}
