"""Copies of a battle that differ only in what the deciding side cannot know.

A ruleset that has secrets of its own adds them to `SECRETS`.
"""

from estoc.rules.kernel.space.paths import occupant
from estoc.rules.kernel.state.common import (
    ALLEGIANCE,
    DISCOVERED,
    HIDDEN,
    IMMUNITIES,
    RESISTANCES,
    VULNERABILITIES,
    X,
    Y,
)
from estoc.rules.kernel.state.tape import Snapshot


def strangers(battle, side):
    return [c for c in battle.creatures if side not in (c.side, battle.get(c, ALLEGIANCE))]


def move_the_hidden(battle, side, random):
    grid = battle.grid
    for creature in battle.creatures:
        if battle.has_trait(creature, HIDDEN) and battle.get(creature, ALLEGIANCE) != side:
            fields = battle.rules.catalog.creature_fields
            if "moved" in fields:
                battle.set(creature, fields.index("moved"), random.randrange(4))
            for _ in range(20):
                x, y = random.randrange(grid.width), random.randrange(grid.height)
                if grid.admits(x, y, creature.size) and not occupant(battle, creature, x, y, False):
                    battle.set(creature, X, x)
                    battle.set(creature, Y, y)
                    break


def change_untried_defences(battle, side, random):
    for creature in strangers(battle, side):
        for defence in (RESISTANCES, IMMUNITIES, VULNERABILITIES):
            flips = random.getrandbits(len(battle.rules.damage_types))
            flips &= ~battle.get(creature, DISCOVERED)
            battle.set(creature, defence, battle.get(creature, defence) ^ flips)


def swap_cards_with_the_deck(battle, side, random):
    catalog = battle.rules.catalog
    hand, deck = catalog.creature_fields.index("hand"), catalog.fight_fields.index("deck")
    for creature in strangers(battle, side):
        own = {name: creature.first_counter + at for at, name in enumerate(creature.counters)}
        for field in [
            hand,
            *(own[name] for name in ("stored_cards", "blocked_cards") if name in own),
        ]:
            if held := battle.get(creature, field):
                pile = held | battle.numbers[deck]
                cards = [1 << card for card in range(52) if pile >> card & 1]
                dealt = sum(random.sample(cards, held.bit_count()))
                battle.set(creature, field, dealt)
                battle.numbers[deck] = pile ^ dealt
        if field := own.get("crystallised_cards"):
            shifts = range(0, battle.get(creature, field).bit_length(), 6)
            battle.set(creature, field, sum(random.randint(1, 52) << shift for shift in shifts))


SECRETS = {"cardenveil": [swap_cards_with_the_deck]}


def tamper(battle, side, random):
    own = SECRETS.get(battle.scenario.ruleset, [])
    for change in [move_the_hidden, change_untried_defences, *own]:
        change(battle, side, random)


def tampered_now(battle, random):
    """The change is made as the question is put, and the options are listed anew."""
    twin = battle.clone()
    tamper(twin, battle.decision.side_index, random)
    twin.tape.note_changes(battle.numbers, twin.numbers)
    twin.resume(None)
    return twin


def tampered_earlier(battle, random):
    """The change is made before the beat, so it also meets options listed ahead of the question.

    This is fair only if nothing has happened in the beat but the side's own choices.
    """
    twin, start = battle.clone(), battle.snapshot
    twin.numbers = start.numbers[:]
    tamper(twin, battle.decision.side_index, random)
    twin.snapshot = Snapshot(twin.numbers, start.effects, start.agenda, start.events)
    twin.resume(None)
    return twin
