"""What every ruleset must hold to at each decision. Each check leaves its battle as it was."""

import json
from itertools import combinations, permutations
from operator import attrgetter

import numpy as np
import pytest

from estoc.agents import make_agent
from estoc.agents.encoding.encoder import Encoder
from estoc.agents.encoding.layout import NEXT_PAGE
from estoc.agents.registry import AGENTS
from estoc.envs.observations import views
from estoc.rules.kernel.decisions.battle import restore
from estoc.rules.kernel.space.paths import SHARED_SPACE
from estoc.rules.kernel.state.saves import write_state

SHORTLISTED = ("destination", "area")
FACTS = attrgetter("kind", "holder", "source", "value", "strength", "sustained", "born")
EXPIRY = attrgetter("holder_turns", "source_turns", "rounds")


def pending(battle):
    decision = battle.decision
    if decision is None:
        return None
    question = decision.question
    trigger = decision.trigger, question.source, question.target, question.cell, question.amount
    return decision.actor, decision.side, decision.kind, trigger, bytes(decision.codes)


def state(battle):
    """Equal for two battles of one scenario that stand at the same point."""
    effects = [(FACTS(effect), EXPIRY(effect), bytes(effect.cells)) for effect in battle.effects]
    return bytes(battle.numbers), effects, bytes(battle.generator), pending(battle)


def through_json(battle):
    return restore(battle.scenario, json.loads(json.dumps(write_state(battle))))


def clone(battle):
    return battle.clone()


def fork(battle, seed):
    return battle.fork(seed)


def choose(battle, index):
    battle.choose(index)


def check_options_are_accepted(battle, choose=choose):
    codes, count = list(battle.decision.codes), battle.decisions
    assert len(set(codes)) == len(codes) >= 2, "options repeat, or leave no choice"
    for index in range(len(codes)):
        twin = battle.clone()
        choose(twin, index)
        assert twin.decisions > count, f"option {index} was not taken"


def check_others_are_refused(battle, choose=choose):
    before = state(battle)
    for index in (-1, len(battle.decision.codes), 1 << 70, 0.0, "0", None):
        try:
            choose(battle, index)
        except (ValueError, TypeError):
            continue
        pytest.fail(f"{index!r} was not refused")
    assert state(battle) == before, "a refusal changed the battle"


def check_a_copy_goes_on_alike(battle, index, copier, expected):
    """`expected` is the state that option `index` leads to."""
    before, events = state(battle), len(battle.events)
    twin = copier(battle)
    assert state(twin) == before, "the copy differs"
    twin.choose(index)
    assert state(twin) == expected, "the copy went another way"
    assert (state(battle), len(battle.events)) == (before, events), "the original changed"


def check_a_fork_keeps_the_options(battle, random, fork=fork):
    """Also along a chain of forks, each of which must survive a save."""
    before, current = state(battle), battle
    for _ in range(2):
        forked = fork(current, random.randrange(1000))
        assert pending(forked) == pending(current), "the fork has other options"
        rerun = forked.clone()
        rerun.resume(None)
        assert state(rerun) == state(forked), "the fork changes when its beat runs again"
        forked.choose(random.randrange(len(forked.decision.codes)))
        current = forked
        if current.decision is None:
            break
    assert state(battle) == before, "the original changed"
    return current


def check_nobody_overlaps(battle):
    """A walk may pause on an ally's cell, so this holds only outside reactions."""
    if battle.decision.kind not in ("turn", "order") or battle.snapshot.agenda.depth > 0:
        return
    grid, present = battle.grid, []
    for creature in battle.roster().values():
        if creature.status in ("standing", "down"):
            assert grid.fits(*creature.at, creature.size), f"{creature.name} is in a wall"
            assert 0 <= creature.hp <= creature.max_hp, f"{creature.name} has {creature.hp} hp"
            present.append((creature.name, set(grid.footprint(*creature.at, creature.size))))
    sheets = {creature.name: creature for creature in battle.creatures}
    for (name, cells), (other, other_cells) in combinations(present, 2):
        own = sheets[name]
        if not cells.isdisjoint(other_cells) and battle.overlaps(
            own, *battle.roster()[name].at, sheets[other]
        ):
            pairs = permutations([sheets[name], sheets[other]])
            rules = battle.rules  # only a creature with a gait has rules of passage
            spaces = [rules.passage(battle, a, b) for a, b in pairs if rules.gait(battle, a)]
            assert SHARED_SPACE in spaces, f"{name} overlaps {other}"


# The others are too slow to ask at every decision: their own tests hide secrets from them.
SCRIPTS = [name for name in AGENTS if name not in ("search", "learned")]


class Watcher:
    """Sees a battle as learners and scripts do."""

    def __init__(self):
        self.encoders = {full: Encoder(full) for full in (False, True)}
        self.arrays = {full: views(encoder) for full, encoder in self.encoders.items()}

    def view(self, battle):
        seen = {"options": pending(battle)}
        for full, encoder in self.encoders.items():
            encoder.encode(battle, battle.decision)
            seen[f"observation, full={full}"] = self.arrays[full][0].tobytes()
            seen[f"slots, full={full}"] = bytes(encoder.options)
        return seen | {name: make_agent(name, seed=1).choose(battle) for name in SCRIPTS}

    def check_secrets_change_nothing(self, battle, twins):
        seen = self.view(battle)
        for how, twin in twins.items():
            changed = [part for part, value in self.view(twin).items() if value != seen[part]]
            assert not changed, f"{how} changed: {changed}"

    def check_slots_reach_the_options(self, battle):
        everything = set(range(len(battle.decision.codes)))
        assert self.reachable(battle, full=True) == everything, "an option has no slot"
        shortlist = self.reachable(battle, full=False)
        if battle.decision.kind in SHORTLISTED:
            assert shortlist, "the shortlist is empty"
        else:
            assert shortlist == everything, "an option was left out of the default encoding"

    def reachable(self, battle, full):
        encoder, (values, mask) = self.encoders[full], self.arrays[full]
        found, turns = set(), 0
        while turns == 0 or mask[NEXT_PAGE]:
            encoder.encode(battle, battle.decision, turns)
            assert np.abs(values).max() <= 1, "the observation is out of bounds"
            found.update(encoder.options[slot] for slot in mask[:NEXT_PAGE].nonzero()[0].tolist())
            turns += 1
        return found
