"""Agents use what plug-ins add, under the four systems."""

import pytest

from estoc.agents import make_agent
from estoc.envs import CombatEnv
from estoc.rules import Battle, load_scenario
from estoc.rules.kernel.decisions.options import Preview, verb_of
from support.plugged import caster, everywhere, foe, hero, scene, turn_of

scripts = pytest.mark.parametrize("agent", ["tactician", "brute"])


def action(effect, **settings):
    settings = {"cost": "bonus_action"} | settings
    return lambda rules: rules.add_action("deed", effect=effect, **settings)


def smite(_, target):
    target.hurt(1000, "slashing")


def verbs(options):
    return {option.verb for option in options}


def preview_of(table, verb, **parts):
    decision, preview = table.decision, Preview()
    code = decision.codes[decision.options.index(table.offers(verb, **parts)[0])]
    kind = table.battle.rules.catalog.verbs[verb_of(code)]
    preview.reset(kind.role)
    kind.preview(table.battle, decision.creature, decision.question, code, preview)
    return preview


@everywhere
@pytest.mark.parametrize("agent", ["tactician", "brute", "search+8"])
def test_a_bonus_action_of_1000_damage_is_taken(system, agent):
    table = scene(system, action(smite))
    assert "deed" in verbs(turn_of(table, agent))
    assert table.battle.winner == "party"


@everywhere
@scripts
@pytest.mark.parametrize(
    "effect",
    [
        lambda actor, target: actor.roll(1, 6),
        lambda actor, target: actor.hurt(20, "slashing"),
        lambda actor, target: target.heal(50),
        lambda actor, target: (target.hurt(5, "slashing"), actor.hurt(150, "slashing")),
        lambda actor, target: actor.inflict("prone"),
    ],
)
def test_a_useless_or_harmful_action_is_left(system, agent, effect):
    table = scene(system, action(effect, cost="free"), foes=[foe(system, current_hp=100)])
    taken = verbs(turn_of(table, agent))
    assert "attack" in taken
    assert "deed" not in taken


@everywhere
@scripts
def test_a_weak_action_does_not_replace_an_attack(system, agent):
    table = scene(system, action(lambda _, target: target.hurt(1, "slashing"), cost="action"))
    assert "deed" not in verbs(turn_of(table, agent))


@everywhere
@scripts
def test_an_action_is_aimed_at_whom_it_works_on(system, agent):
    def banish(_, target):
        target.hurt(1000 if target.name == "Ghost" else 0, "slashing")

    foes = [foe(system), foe(system, "Ghost", (10, 5)), foe(system, "Other", (5, 7))]
    table = scene(system, action(banish, range=8), foes=foes)
    turn_of(table, agent)
    assert table["Ghost"].hp == 0


@everywhere
@scripts
def test_a_blast_around_its_user_is_an_attack(system, agent):
    def whirl(actor, _):
        for enemy in actor.enemies:
            enemy.hurt(60 if actor.distance(enemy) == 1 else 0, "slashing")

    foes = [foe(system), foe(system, "Other", (5, 6))]
    table = scene(system, action(whirl, target="self", cost="action"), foes=foes)
    assert "deed" in verbs(turn_of(table, agent))


@everywhere
def test_the_tactician_heals_the_ally_that_needs_it(system):
    party = [
        hero(system),
        hero(system, "Whole", (4, 5)),
        hero(system, "Hurt", (5, 6), current_hp=9),
    ]
    table = scene(system, action(lambda _, ally: ally.heal(80), target="ally"), party=party)
    turn_of(table, "tactician")
    assert table["Hurt"].hp >= 89


def gashed(rules):
    rules.add_condition("gashed")
    rules.add_turn_rule("blood", only_for="gashed", ends=lambda each: each.hurt(40, "slashing"))
    rules.add_action("deed", effect=lambda _, target: target.inflict("gashed", 3))


def charging(rules):
    rules.add_counter("charge")
    rules.add_attack_rule("charged", damage=lambda attack: 50 * attack.attacker.counter("charge"))
    action(lambda actor, _: actor.set_counter("charge", 1), target="self")(rules)


def marking(rules):
    rules.add_condition("quarry")
    rules.add_damage_rule("hunted", against="quarry", change=50)
    action(lambda _, target: target.inflict("quarry", 3))(rules)


@everywhere
@pytest.mark.parametrize("plugin", [gashed, charging, marking])
def test_the_tactician_values_what_a_condition_or_a_counter_will_do(system, plugin):
    assert [option.verb for option in turn_of(scene(system, plugin), "tactician")].count(
        "deed"
    ) == 1


@everywhere
def test_the_tactician_does_not_lose_by_repeating_a_free_action(system):
    foes = [foe(system, hp=5000)]
    table = scene(
        system, action(lambda _, target: target.hurt(1, "slashing"), cost="free"), foes=foes
    )
    assert "deed" in verbs(turn_of(table, "tactician"))
    assert table.battle.end_reason is None


@everywhere
@scripts
@pytest.mark.parametrize(("hurts", "taken"), [("enemy", True), ("self", False)])
def test_a_reaction_is_taken_if_it_is_strong(system, agent, hurts, taken):
    def register(rules):
        rules.add_reaction("snap", when="attacked", target=hurts, effect=smite)

    table = scene(system, register).next_round("Hero").do("attack").until("Foe", "reaction")
    assert table.offers("snap")
    chosen = table.decision.options[make_agent(agent).choose(table.battle)]
    assert (chosen.verb == "snap") == taken


@everywhere
@scripts
@pytest.mark.parametrize("by_damage_rule", [False, True])
def test_a_reaction_that_wards_off_the_attack_is_taken(system, agent, by_damage_rule):
    def register(rules):
        rules.add_condition("warded", helpful=True)
        if by_damage_rule:
            rules.add_damage_rule("ward", against="warded", change=-100)
        else:
            rules.add_attack_rule("ward", against="warded", damage=-100)
        rules.add_reaction("snap", when="attacked", target="self", effect=ward)

    def ward(actor, _):
        actor.inflict("warded", 2)

    table = scene(system, register).next_round("Hero").do("attack").until("Foe", "reaction")
    assert table.decision.options[make_agent(agent).choose(table.battle)].verb == "snap"


@everywhere
@scripts
@pytest.mark.parametrize(("victim", "taken"), [(1, True), (0, False)])
def test_an_outcome_in_a_power_is_weighed(system, agent, victim, taken):
    def register(rules):
        rules.add_outcome("rend", effect=lambda *given: given[victim].hurt(given[2], "slashing"))

    table = scene(system, register, party=[caster(system, {"rend": "10d10"})])
    assert any(option.item == "Zap" for option in turn_of(table, agent)) == taken


@everywhere
@scripts
@pytest.mark.parametrize(
    ("settings", "taken"),
    [
        ({"damage": 20}, True),
        ({"damage": -3}, False),
        ({"damage": -1, "after": lambda attack: attack.target.hurt(30, "slashing")}, True),
    ],
)
def test_an_optional_attack_rule_is_chosen_if_it_pays(system, agent, settings, taken):
    table = scene(system, lambda rules: rules.add_attack_rule("trick", optional=True, **settings))
    assert any("trick" in (option.detail or "") for option in turn_of(table, agent)) == taken


@everywhere
@pytest.mark.parametrize(
    "plugin",
    [
        lambda rules: rules.add_damage_rule("more", change=10),
        lambda rules: rules.add_damage_rule(
            "more", after=lambda hit: hit.target.hurt(10, "slashing")
        ),
        lambda rules: rules.add_attack_rule(
            "more", after=lambda attack: attack.target.hurt(10 * attack.hit, "slashing")
        ),
    ],
)
def test_a_passive_bonus_shows_in_an_attacks_preview(system, plugin):
    plain, helped = (preview_of(scene(system, *each), "attack") for each in ([], [plugin]))
    assert helped.damage == pytest.approx(plain.damage + 10 * plain.chance)


@everywhere
def test_a_preview_gives_the_mean_of_the_dice_and_leaves_the_fight_alone(system):
    def strike(actor, target):
        target.hurt(actor.roll(2, 6) + 3, "slashing")

    table, untouched = scene(system, action(strike)), scene(system, action(strike))
    preview = preview_of(table, "deed")
    assert (preview.damage, preview.chance, preview.enemies) == (10.0, 1.0, 1)
    assert table.do("deed").settle().battle.events == untouched.do("deed").settle().battle.events


@everywhere
def test_a_preview_knows_an_immunity_only_once_it_is_found_out(system):
    plugin = action(lambda _, target: target.hurt(10, "slashing"), cost="free")
    table = scene(system, plugin, foes=[foe(system, immunities=["slashing"])])
    assert preview_of(table, "deed").damage == 10
    assert preview_of(table.do("deed").settle(), "deed").damage == 0


@everywhere
def test_an_option_is_played_once_for_each_state_and_once_if_it_rolls_nothing(system):
    calls = []
    table = scene(system, action(lambda _, target: calls.append(target.hurt(1, "slashing"))))
    for _ in range(3):
        make_agent("tactician").choose(table.battle)
    assert len(calls) == 1


@pytest.mark.parametrize("name", ["duel", "srd52-ogres"])
def test_a_fight_with_previews_is_the_same_played_at_once_or_choice_by_choice(name):
    def strike(actor, target):
        target.hurt(actor.roll(3, 6), "slashing")

    scenario = load_scenario(name, plugins=[action(strike)])
    whole, stepped = Battle(scenario, 3, events=True), Battle(scenario, 3, events=True)
    whole.play(dict.fromkeys(scenario.sides, make_agent("tactician")))
    while stepped.decision is not None:
        stepped = stepped.clone()
        stepped.choose(make_agent("tactician").choose(stepped))
    assert stepped.events == whole.events
    assert any(event.rule == "deed" for event in whole.events)


@scripts
def test_a_strong_bonus_action_is_not_given_up_for_a_habit(agent):
    """A rogue would disengage, and a wounded fighter catch its breath."""
    for base in ("rogue", "fighter"):
        party, foes = [hero("srd52", base=base, current_hp=9)], [foe("srd52", base="ogre")]
        table = scene("srd52", action(smite), party=party, foes=foes)
        assert "deed" in verbs(turn_of(table, agent))


@everywhere
def test_an_environment_offers_an_added_action(system):
    document = scene(system).battle.scenario.document
    env = CombatEnv(
        document, plugins=[action(smite, applies=lambda it, _: it.name == "Hero")], side="party"
    )
    _, info = env.reset(seed=0)
    for _ in range(20):
        slots = info["action_mask"].nonzero()[0]
        added = [slot for slot in slots if env.describe_action(slot).startswith("Deed")]
        _, _, over, _, info = env.step((added or slots)[0])
        if over:
            break
    assert env.battle.winner == "party"
