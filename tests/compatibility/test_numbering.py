"""Neither a fight nor a save depends on how the rules happen to be numbered."""

import json
import subprocess
import sys

from librt.vecs import vec
from mypy_extensions import i64

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from estoc.rules.kernel.state.common import CORRECTION, NOBODY
from estoc.rules.kernel.state.corrections import ADD_CONDITION, packed
from estoc.rules.kernel.state.fight import Task
from estoc.rules.loading.library import RULESETS, catalog_of
from estoc.rules.loading.saves import save_of, write_save
from support import later_rules
from support.table import Table, hero, npc

ODD_ORDER = """
import estoc.rules.cardenveil.round.turns, estoc.rules.d20.round.ready
import estoc.rules.srd52.attacks.unarmed
import estoc.rules.srd35.attacks.sunder, estoc.rules.chroniques.two_weapons
import json
from estoc.rules.loading.library import RULESETS, catalog_of
catalogs = map(catalog_of, RULESETS)
print(json.dumps([[[v.rule.id for v in c.verbs], [*c.effect_kinds]] for c in catalogs]))
"""


def printed_by(*arguments):
    run = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_the_order_of_imports_does_not_renumber_the_rules():
    catalogs = map(catalog_of, RULESETS)
    ours = [[[verb.rule.id for verb in each.verbs], [*each.effect_kinds]] for each in catalogs]
    assert printed_by("-c", ODD_ORDER) == ours


def test_a_save_can_tell_each_verb_by_its_name():
    for catalog in map(catalog_of, RULESETS):
        assert len({verb.rule.id for verb in catalog.verbs}) == len(catalog.verbs)


def moments_of_random_play():
    for name in ("dragon-lair", "srd52-red-dragon", "srd35-crypt", "chroniques-crypt"):
        battle, agent = Battle(load_scenario(name), 1, events=True), make_agent("random", 1)
        while battle.decision is not None and battle.decisions < 120:
            if battle.decisions % 24 == 23:
                yield save_of(battle)
            battle.choose(agent.choose(battle))


def moments_that_name_an_effect():
    """A Stabilisation put off by an intervention, then a correction that has yet to be made."""
    fallen = npc("Ally", (6, 6), initiative=5, conditions=[{"condition": "prone", "turns": 3}])
    table = Table([hero(weapons=["longsword"])], [npc(), fallen], dice=[20])
    battle = table.battle
    battle.manual_dice = False
    table.until("Foe").do("stabilise", payer="action").do("intervention")
    save = save_of(battle)
    assert [task["effect"] for task in save["state"]["agenda"] if "effect" in task] == ["prone"]
    yield save
    stunned = battle.rules.catalog.effect_kinds["stunned"].index
    correction = vec[i64]([packed(ADD_CONDITION, battle.creatures[2], stunned)])
    task = Task(CORRECTION, NOBODY, 0, correction, 0)
    task.below, battle.snapshot.agenda = battle.snapshot.agenda, task
    yield save_of(battle)


def test_saves_go_on_alike_once_a_field_a_verb_an_effect_and_a_step_are_added(tmp_path):
    paths = []
    for save in (*moments_of_random_play(), *moments_that_name_an_effect()):
        paths.append(tmp_path / f"{len(paths)}.json")
        write_save(save | {"fingerprint": "of an earlier release"}, paths[-1])
    assert len(paths) > 16
    for path, later in zip(paths, printed_by(later_rules.__file__, *paths), strict=True):
        assert later == later_rules.continuation(path), path.name
