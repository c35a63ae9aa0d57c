"""Small scenarios whose outcomes can be worked out by hand."""

from estoc.agents.encoding.encoder import Encoder
from estoc.envs import LAYOUT, unpack
from estoc.envs.observations import views
from estoc.rules import Battle, load_scenario


def room(width, height):
    return ["." * width] * height


def fighter(name, at, **sheet):
    """Every score is 10: 110 hit points, 10 cells of movement and no modifier."""
    return {"name": name, "at": list(at), "weapons": ["épée longue"]} | sheet


def arena(party, foes, rows=None, **more):
    sides = {"party": party, "foes": foes}
    return load_scenario({"format": 1, "map": rows or room(12, 12), "sides": sides} | more)


def turn_of(name, scenario, seed=0, **settings):
    """The battle at the first turn of `name`, everyone having passed until then."""
    return pass_until_turn(name, Battle(scenario, seed, **settings))


def pass_until_turn(name, battle):
    while (battle.decision.actor, battle.decision.kind) != (name, "turn"):
        options = battle.decision.options
        wanted = [option.target == name for option in options]
        battle.choose(wanted.index(True) if battle.decision.kind == "order" and any(wanted) else 0)
    return battle


def take(battle, **parts):
    """Choose the first option that has all these parts."""
    for index, option in enumerate(battle.decision.options):
        if all(getattr(option, part) == value for part, value in parts.items()):
            return battle.choose(index)
    raise AssertionError(f"no option has {parts}: {[o.text for o in battle.decision.options]}")


def hide(battle):
    """The deciding creature hides, and will win the roll to stay so as the next round starts."""
    name = battle.decision.actor
    battle.script_dice([20, 1] * 2)
    take(battle, verb="hide", payer="bonus_action")
    pass_until_turn(name, battle)


def encoded(battle, full=False, page_turns=0):
    encoder = Encoder(full)
    encoder.encode(battle, battle.decision, page_turns)
    return encoder


def shown_options(battle, full=False):
    """The options of the first page, by slot."""
    indices = encoded(battle, full).options
    return {slot: battle.decision.options[at] for slot, at in enumerate(indices) if at >= 0}


def named_rows(battle, block):
    """A block of the pending decision's observation, each row a dict of its features."""
    rows = unpack(views(encoded(battle))[0])[block]
    return [dict(zip(LAYOUT[block].features, row.tolist(), strict=True)) for row in rows]
