"""Resumes saves as a later release would, whose rules are all numbered otherwise.

`python later_rules.py SAVE...` prints what `continuation` gives for each.
"""

import json
import sys
import warnings

from estoc.rules import load_battle
from estoc.rules.kernel.decisions.options import ROLE_OTHER, Verb
from estoc.rules.kernel.state.common import KERNEL


def continuation(path):
    """The events of a few more choices, and the creatures after them."""
    with warnings.catch_warnings(action="ignore"):
        battle = load_battle(path)
    for step in range(16):  # passing at first lets what was put off come about
        if battle.decision is not None:
            battle.choose(0 if step < 4 else step * 7 % len(battle.decision.options))
    return json.loads(json.dumps([battle.events, battle.roster()]))


def add_one_of_everything():
    """Rulesets extend a copy of the kernel's catalog, so this moves all that they register."""
    assert "estoc.rules.cardenveil" not in sys.modules
    assert "estoc.rules.d20" not in sys.modules
    KERNEL.fight_field("later")
    KERNEL.creature_field("later")
    KERNEL.step("later")
    KERNEL.effect_kind(KERNEL.rule("later_condition", "Plus tard", "condition"))
    KERNEL.verb(Verb(KERNEL.rule("later_action", "Plus tard", "action"), ROLE_OTHER))
    KERNEL.ruling("later_ruling", False, [False, True], "table", "A later ruling.")


if __name__ == "__main__":
    add_one_of_everything()
    print(json.dumps([continuation(path) for path in sys.argv[1:]]))
