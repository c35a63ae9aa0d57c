"""Words for the tests of conditions and abilities, on top of `Table`.

With every score at 10, a hero has 110 PV and 10 m of movement, its save DC is 10 and its raw
value is 1d6. The flail is a plain d8 until it crits, and parries for 4.
"""

from .table import Table, hero, npc

FLAIL = {"weapons": ["flail"]}


def power(*effects, name="Power", **keys):
    return {"name": name, "effects": list(effects), **keys}


def knowing(*abilities, **sheet):
    return {"abilities": list(abilities), **sheet}


def under(*conditions, source=None, **sheet):
    """A sheet that has these conditions for the whole fight."""
    origin = {"source": source} if source else {}
    return {
        "conditions": [{"condition": each, "turns": "fight", **origin} for each in conditions],
        **sheet,
    }


def scene(own=None, foe=None, *, allies=(), others=(), first="Hero", **scenario):
    """Hero and Foe, side by side with flails, at the first turn of `first`."""
    party = [hero(**FLAIL | (own or {})), *allies]
    foes = [npc(**FLAIL | (foe or {})), *others]
    return Table(party, foes, **scenario).until(first)


def cast(table, *dice, verb="ability", **parts):
    """Use an ability, with nobody reacting."""
    return table.do(verb, dice=dice, **parts).settle()


def strike(table, *dice, **parts):
    return table.do("attack", dice=dice, **parts).settle()


def next_turn(table, actor, *dice):
    """End the current turn, and pass until that creature's next one."""
    table.skip(dice=dice).until(actor)
    assert not table.dice, f"dice left unrolled: {table.dice}"
    return table


def verbs(table):
    return {option.verb for option in table.decision.options}


def next_stage(table, verb):
    """The options that would follow this verb, leaving the table as it is."""
    twin = table.battle.clone()
    twin.choose([option.verb for option in twin.decision.options].index(verb))
    return twin.decision.options


def destinations(table):
    return {option.cell for option in next_stage(table, "move")}


def targets(table, verb):
    """Whom the verb could be aimed at, whether or not that would be asked."""
    twin = table.battle.clone()
    seen = len(twin.events)
    twin.choose([option.verb for option in twin.decision.options].index(verb))
    if twin.decision.kind == "target":
        return {option.target for option in twin.decision.options}
    return {next(event.target for event in twin.events[seen:] if event.kind == "declare")}


def harm(table, name="Foe"):
    return table[name].damage_taken


def has(table, name, effect):
    return effect in table[name].effects


def apart(cell, other):
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def square(centre, radius):
    span = range(-radius, radius + 1)
    return {(centre[0] + across, centre[1] + down) for across in span for down in span}
