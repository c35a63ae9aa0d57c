"""Each check of the suite fails when it is shown the fault that it is for."""

from random import Random

import pytest

from estoc.rules import Battle, load_scenario
from estoc.rules.kernel.state.common import HP, RESISTANCES, X
from support import conformance as checks
from support.arenas import arena, fighter, hide, pass_until_turn, take, turn_of
from support.ledger import Ledger
from support.tampering import (
    SECRETS,
    change_untried_defences,
    move_the_hidden,
    tampered_earlier,
    tampered_now,
)

PAIR = arena([fighter("Alix", (0, 0))], [fighter("Ogre", (1, 0))])


@pytest.fixture
def battle():
    return turn_of("Alix", PAIR, events=True)


def fails(message):
    return pytest.raises((AssertionError, pytest.fail.Exception), match=message)


def set_field(battle, name, value):
    battle.set(battle.creatures[0], battle.rules.catalog.creature_fields.index(name), value)


def test_an_option_that_is_ignored(battle):
    with fails("option 2 was not taken"):
        checks.check_options_are_accepted(battle, lambda twin, at: at == 2 or twin.choose(at))


def test_an_index_that_wraps_around(battle):
    with fails("-1 was not refused"):
        checks.check_others_are_refused(battle, lambda battle, index: battle.choose(index % 2))


def test_a_refusal_that_leaves_a_mark(battle):
    def spoil(battle, index):
        battle.add(battle.creatures[0], HP, -1)
        battle.choose(index)

    with fails("a refusal changed"):
        checks.check_others_are_refused(battle, spoil)


@pytest.mark.parametrize(
    ("copier", "message"),
    [(lambda battle: battle, "original changed"), (lambda battle: battle.fork(1), "copy differs")],
)
def test_a_copy_that_is_none(battle, copier, message):
    twin = battle.clone()
    twin.choose(0)
    with fails(message):
        checks.check_a_copy_goes_on_alike(battle, 0, copier, checks.state(twin))


def test_a_copy_that_goes_another_way(battle):
    with fails("another way"):
        checks.check_a_copy_goes_on_alike(battle, 0, checks.clone, checks.state(battle))


def test_a_fork_that_moves_on_or_forgets_its_redraw(battle):
    def forgetful(battle, seed):
        twin = battle.clone()
        twin.set(twin.creatures[1], RESISTANCES, 1)
        return twin

    with fails("other options"):
        checks.check_a_fork_keeps_the_options(battle, Random(0), lambda *_: Battle(PAIR))
    with fails("runs again"):
        checks.check_a_fork_keeps_the_options(battle, Random(0), forgetful)


def test_two_creatures_on_one_cell(battle):
    battle.set(battle.creatures[0], X, 1)
    with fails("Alix overlaps Ogre"):
        checks.check_nobody_overlaps(battle)


def test_a_change_that_shows(battle):
    twin = battle.clone()
    twin.add(twin.creatures[1], HP, -1)
    with fails("a wound changed: .*observation"):
        checks.Watcher().check_secrets_change_nothing(battle, {"a wound": twin})


def test_an_option_out_of_reach(battle):
    take(battle, verb="move")
    watcher = checks.Watcher()
    watcher.encoders[True].full = False
    with fails("has no slot"):
        watcher.check_slots_reach_the_options(battle)


@pytest.mark.parametrize("change", [change_untried_defences, *SECRETS["cardenveil"]])
def test_tampering_changes_secrets(change):
    battle = turn_of("Dragon", load_scenario("dragon-lair"))
    before = checks.state(battle)
    change(battle, battle.decision.side_index, Random(0))
    assert checks.state(battle) != before


@pytest.mark.parametrize("tampered", [tampered_now, tampered_earlier])
def test_tampering_moves_a_hidden_creature_for_the_other_side_only(tampered):
    scenario = arena([fighter("Alix", (0, 0))], [fighter("Ogre", (9, 9))], ["*" * 12] * 12)
    battle = turn_of("Alix", scenario)
    hide(battle)
    move_the_hidden(battle, battle.decision.side_index, Random(0))
    assert battle.roster()["Alix"].at == (0, 0)
    assert tampered(pass_until_turn("Ogre", battle), Random(0)).roster()["Alix"].at != (0, 0)


@pytest.mark.parametrize(
    ("actions", "message"), [(-1, "overdrawn"), (2, "overspent"), (0, "nothing to pay")]
)
def test_a_wrong_count_of_actions(battle, actions, message):
    set_field(battle, "actions", actions)
    with fails(message):
        Ledger(battle).check(battle)


def test_an_action_that_was_not_paid_for(battle):
    ledger = Ledger(battle)
    ledger.check(battle)
    ledger.note(battle, next(o for o in battle.decision.options if o.verb == "attack"))
    with fails("'Alix', 'actions'.* is overspent"):
        ledger.check(battle)


def test_an_upward_conversion(battle):
    attack = next(option for option in battle.decision.options if option.verb == "attack")
    economy = Ledger(battle).economy
    assert economy.may_pay(battle, attack)
    for payer in ("bonus_action", "reaction", None):
        assert not economy.may_pay(battle, attack._replace(payer=payer))
