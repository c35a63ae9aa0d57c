"""The one interface: each plug-in here runs unchanged under the four systems."""

import pickle

import pytest

from estoc.rules import load_scenario
from support.plugged import SYSTEMS, caster, everywhere, foe, hero, scene


def action(effect, **settings):
    return lambda rules: rules.add_action("deed", effect=effect, **{"cost": "free"} | settings)


def hurting(amount):
    return lambda _, target: target.hurt(amount, "bludgeoning")


def lands(table, attacker="Hero"):
    """Attack, round after round, until a blow deals damage. Returns its event."""
    earlier = len(table.events("damage"))
    while len(table.until(attacker).do("attack").settle().events("damage")) == earlier:
        table.next_round(attacker)
    return table.events("damage")[earlier]


@everywhere
@pytest.mark.parametrize("cost", ["action", "bonus_action", "move_action"])
def test_an_action_is_paid_for_and_cannot_be_repeated_for_ever(system, cost):
    table, uses = scene(system, action(hurting(7), cost=cost)), 0
    while table.decision.actor == "Hero" and table.offers("deed"):
        table.do("deed").settle()
        uses += 1
    assert 1 <= uses <= 2  # an action also pays for a lesser one
    assert table["Foe"].damage_taken == 7 * uses


@everywhere
def test_an_action_reaches_only_as_far_as_its_range(system):
    foes = [foe(system, "Near", (8, 5)), foe(system, "Edge", (5, 8)), foe(system, "Far", (9, 5))]
    table = scene(system, action(hurting(1), range=3), foes=foes)
    assert {option.target for option in table.stage("deed")} == {"Near", "Edge"}


@everywhere
def test_views_read_the_field(system):
    seen = {}

    def look(actor, target):
        seen.update(at=target.at, sizes=(actor.size, target.size), side=target.side)
        seen.update(allies=[each.name for each in actor.allies], distance=actor.distance(target))
        seen.update(sight={each.name: actor.sees(each) for each in actor.enemies})
        target.inflict("prone")
        seen.update(prone="prone" in target.conditions, same=target in actor.enemies)
        seen.update(able=actor.can_act, modifier=actor.modifier("agility"))

    party = [hero(system), hero(system, "Friend", (1, 1))]
    foes = [foe(system, at=(7, 5), size="large"), foe(system, "Walled", (20, 5))]
    if system == "cardenveil":
        foes[0]["size"] = 2
    walled = "\n".join(["." * 15 + "#" + "." * 8] * 16)
    scene(system, action(look), party=party, foes=foes, map=walled).do("deed").settle()
    assert seen == {
        "at": (7, 5),
        "sizes": (1, 2),
        "side": "foes",
        "allies": ["Friend"],
        "distance": 2,
        "sight": {"Foe": True, "Walled": False},
        "prone": True,
        "same": True,
        "able": True,
        "modifier": 0,
    }


@everywhere
def test_either_manuals_names_for_arguments_serve(system):
    def juggle(_, target):
        target.inflict(effect="prone", turns=2)
        assert target.has(effect="prone")
        target.cure(condition="prone")
        assert not target.has(condition="prone")
        target.inflict(condition="prone", rounds=2)
        target.cure(effect="prone")
        target.hurt(1 + target.has("prone"), "slashing")

    assert scene(system, action(juggle)).do("deed").settle()["Foe"].damage_taken == 1


@everywhere
def test_a_condition_has_handlers_of_its_own(system):
    def register(rules):
        rules.add_condition("gashed")
        rules.add_turn_rule("blood", only_for="gashed", ends=lambda each: each.hurt(9, "slashing"))
        rules.add_action("deed", effect=lambda _, target: target.inflict("gashed", -1))

    table = scene(system, register).do("deed").settle().next_round("Hero")
    assert (table["Hero"].damage_taken, table["Foe"].damage_taken) == (0, 9)


@everywhere
def test_a_trait_is_named_in_files_and_its_rules_hold_only_for_its_bearers(system):
    def sting(damage):
        damage.source.hurt(damage.target.trait("thorns"), "piercing")

    def register(rules):
        rules.add_trait("thorns", french="épines", number=True)
        rules.add_trait("rough")
        rules.add_damage_rule("sting", against="thorns", after=sting)
        rules.add_action("deed", cost="free", only_for="rough", effect=hurting(1))

    party = [hero(system, traits={"rough": True, "thorns": 2})]
    foes = [foe(system, traits={"épines": 4}), foe(system, "Smooth", (4, 5))]
    table = scene(system, register, party=party, foes=foes).do("deed", target="Smooth").settle()
    assert table["Hero"].damage_taken == 0
    table.do("deed", target="Foe").settle()
    assert (table["Hero"].damage_taken, table["Foe"].damage_taken) == (4, 1)  # no endless stings
    assert not table.until("Foe").offers("deed")


@everywhere
def test_a_damage_rule_changes_what_is_dealt_or_taken(system):
    def register(rules):
        rules.add_damage_rule("weighty", applies=lambda hit: not hit.source.is_npc, change=5)
        rules.add_damage_rule(
            "padded",
            applies=lambda hit: hit.type == "bludgeoning" and hit.target.name == "Foe",
            change=lambda hit: -(hit.amount // 2),
        )

    party = [hero(system) if system == "cardenveil" else hero(system, player=True)]
    table = scene(system, action(hurting(11)), register, party=party).do("deed").settle()
    assert table["Foe"].damage_taken == (11 + 5) // 2


@everywhere
def test_a_damage_rule_follows_a_fall_without_repeating_it(system):
    def register(rules):
        rules.add_damage_rule("echo", after=lambda hit: hit.target.hurt(1, "slashing"))

    foes = [foe(system, hp=5), foe(system, "Other", (20, 5))]
    table = scene(system, action(hurting(5)), register, foes=foes).do("deed").settle()
    assert (table["Foe"].hp, table["Foe"].falls) == (0, 1)


@everywhere
def test_an_attack_rule_adds_damage_under_either_name(system):
    def register(rules):
        rules.add_attack_rule("keen", damage=40, bonus=60, to_hit=30)

    modifiers = lands(scene(system, register)).modifiers
    if system == "cardenveil":
        modifiers = scene(system, register).do("attack").settle().last("attack").modifiers
    assert sum(amount for rule, amount in modifiers if rule == "keen") == 100


@everywhere
def test_a_save_rule_weighs_on_saves(system):
    def try_nerve(_, target):
        target.hurt(1 if target.save("will", 40) else 2, "slashing")

    def register(rules):
        rules.add_save_rule("iron_will", applies=lambda save: save.creature.is_npc, bonus=39)

    def result(*plugins):
        table = scene(system, action(try_nerve), *plugins)
        table.battle.script_dice([10])
        return table.do("deed").settle()["Foe"].damage_taken

    assert (result(), result(register)) == (2, 1)


@everywhere
def test_a_move_rule_changes_speed_and_follows_each_step(system):
    def register(rules):
        rules.add_move_rule("crawl", speed=lambda move: 3 - move.value)
        rules.add_move_rule("glass", after=lambda move: move.creature.hurt(1, "slashing"))

    table = scene(system, register, foes=[foe(system, at=(20, 12))])
    assert max(option.cell[0] for option in table.stage("move")) == 5 + 3
    assert table.do("move", cell=(8, 5)).settle()["Hero"].damage_taken == 3


@everywhere
@pytest.mark.parametrize("when", ["attacked", "damaged", "ally_attacked", "enemy_leaves"])
def test_a_reaction_answers_its_trigger_once(system, when):
    def register(rules):
        rules.add_reaction(
            "snap", when=when, applies=lambda it, _: it.name != "Hero", effect=hurting(13)
        )
        rules.add_attack_rule("sure", to_hit=30, advantage=1)

    foes = [foe(system), foe(system, "Other", (6, 6))]
    table = scene(system, register, foes=foes).next_round("Hero")  # nobody is flat-footed now
    if when == "enemy_leaves":
        table.do("move", cell=(1, 5))
    else:
        table.do("attack", target="Other" if when == "ally_attacked" else "Foe")
    offered = []
    while table.decision.kind != "turn":
        if table.offers("snap"):
            offered.append(table.decision.actor)
            table.react("snap")
        else:
            table._take(0)
    assert offered == (["Foe", "Other"] if when == "enemy_leaves" else ["Foe"])
    assert table["Hero"].damage_taken == 13 * len(offered)
    assert table.field("Foe", "reactions") == 0


@everywhere
def test_a_cost_rule_makes_a_built_in_action_cheaper(system):
    def register(rules):
        rules.add_cost_rule("quick", action="attack", cost="bonus_action")
        rules.add_action("deed", effect=hurting(0))

    table = scene(system, register).do("deed").settle()
    assert table.payers("attack") == {"bonus_action"}
    table.do("attack").settle()
    assert len(table.events("attack")) == 1
    assert table.field("Hero", "bonus_actions") == 0
    assert table.decision.actor != "Hero" or not table.offers("attack")


@everywhere
def test_a_cost_rule_changes_the_cost_of_one_power(system):
    def register(rules):
        rules.add_cost_rule("quick", power="zap", cost="bonus_action")

    verb = "ability" if system == "cardenveil" else "power"
    table = scene(system, register, party=[caster(system, {"damage": "6 slashing"})])
    assert "bonus_action" not in table.payers("attack")
    table.bonus(verb).settle()
    assert (table["Foe"].damage_taken, table.field("Hero", "actions")) == (6, 1)


@everywhere
def test_an_outcome_is_written_in_files_and_gets_its_amount(system):
    def siphon(user, target, amount):
        target.hurt(2 * amount, "slashing")
        user.heal(amount)

    def register(rules):
        rules.add_outcome("siphon", french="siphonner", effect=siphon)

    verb = "ability" if system == "cardenveil" else "power"
    party = [caster(system, {"siphon": "1d6+2"}) | {"current_hp": 100}]
    table = scene(system, register, party=party)
    table.battle.script_dice([4])
    table.do(verb).settle()
    assert (table["Hero"].hp, table["Foe"].damage_taken) == (100 + 6, 12)


def every_kind(rules):
    rules.add_counter("count")
    rules.add_damage_rule("echo", after=lambda hit: hit.target.set_counter("count", hit.amount))
    rules.add_reaction("snap", when="attacked", effect=hurting(13))


@everywhere
def test_a_fight_is_saved_in_the_middle_of_an_added_reaction(system):
    table = scene(system, every_kind).next_round("Hero").do("attack").until("Foe", "reaction")
    table.battle = pickle.loads(pickle.dumps(table.battle))
    assert table.react("snap").field("Hero", "plugin:count") == 13


def test_the_released_modules_export_the_one_interface():
    from estoc.rules import plugins
    from estoc.rules.cardenveil import plugins as cardenveil
    from estoc.rules.d20 import plugins as d20

    given = []
    load_scenario("duel", plugins=[given.append])
    for name in ("Extension", "AttackView", "CreatureView"):
        assert getattr(cardenveil, name) is getattr(d20, name) is getattr(plugins, name)
    assert isinstance(given[0], plugins.Extension)


def test_one_that_is_driven_to_close_in_can_pay_an_action_to_move():
    def register(rules):
        rules.add_cost_rule("mud", action="move", cost="action")

    party, foes = [hero("cardenveil", conditions=["enraged"])], [foe("cardenveil", at=(20, 5))]
    table = scene("cardenveil", register, party=party, foes=foes)
    assert table.payers("move") == {"action"}


@everywhere
def test_a_file_can_ask_about_an_added_condition(system):
    def register(rules):
        rules.add_condition("gashed")
        rules.add_outcome("gash", effect=lambda _, target, __: target.inflict("gashed", -1))

    hurt = {"damage": "6 slashing", "if": {"target_has": "gashed"}}
    verb = "ability" if system == "cardenveil" else "power"
    table = scene(system, register, party=[caster(system, hurt, {"gash": True})])
    assert table.do(verb).settle()["Foe"].damage_taken == 0
    assert table.next_round("Hero").do(verb).settle()["Foe"].damage_taken == 6


@everywhere
def test_a_reaction_answers_a_spell(system):
    def register(rules):
        rules.add_reaction("snap", when="enemy_casts", effect=hurting(13))

    more = {} if system == "cardenveil" else {"spell": True}
    table = scene(system, register, party=[caster(system, {"damage": "6 slashing"}, **more)])
    table.next_round("Hero").do("ability" if system == "cardenveil" else "power")
    assert table.until("Foe", "reaction", "declaration").react("snap")["Hero"].damage_taken == 13


@pytest.mark.parametrize(
    ("name", "in_cardenveil", "in_srd52", "in_srd35"),
    [
        ("fortitude", "resilience", "constitution_save", "fortitude"),
        ("constitution", "resilience", "constitution_save", "fortitude"),
        ("strength", "athletics", "strength_save", "fortitude"),
        ("athletics", "athletics", "strength_save", "fortitude"),
        ("reflex", "acrobatics", "dexterity_save", "reflex"),
        ("agility", "acrobatics", "dexterity_save", "reflex"),
        ("will", "insight", "wisdom_save", "will"),
        ("intelligence", "insight", "intelligence_save", "will"),
        ("charisma", "persuasion", "charisma_save", "will"),
    ],
)
def test_a_save_that_a_system_lacks_is_its_counterpart(name, in_cardenveil, in_srd52, in_srd35):
    rolled = []

    def register(rules):
        rules.add_save_rule("watch", bonus=lambda save: rolled.append(save.name) or 0)
        rules.add_action("deed", effect=lambda _, target: target.save(name, 10))

    for system, expected in zip(
        SYSTEMS, (in_cardenveil, in_srd52, in_srd35, in_srd52), strict=True
    ):
        rolled.clear()
        scene(system, register).do("deed").settle()
        assert set(rolled) == {expected}, system
