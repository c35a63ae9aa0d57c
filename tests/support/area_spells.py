"""Scenes for SRD 5.2's area spells. The caster stands at [5, 5], with +3: DC 13 and +5 to hit."""

import pytest

from estoc.rules.loading.content import bundled_definitions

from .d20_table import D20Table, hero, monster

SPELLS = bundled_definitions("srd52", "spells")
HIT, MISS, SAVES, FAILS = 10, 2, 13, 12
THERE = (12, 5)
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8 piercing", "range": "150/600 ft"}


def logs(*rules):
    """Marks a test as that of these rules, which its scenes must then log."""
    named = pytest.mark.parametrize("logged", [rules], ids=["-".join(rules)], indirect=True)
    return lambda test: named(pytest.mark.usefixtures("logged")(test))


def _quickened(spell):
    """For the tests' sake, even one that takes too long can be cast in a fight."""
    if not isinstance(spell, str):
        return spell
    entry = SPELLS[spell].value
    entry = SPELLS[entry["from"].value].value | entry if "from" in entry else entry
    slow = "tags" in entry and any(tag.value == "slow_to_cast" for tag in entry["tags"].several())
    return {"from": spell, "tags": []} if slow else spell


def caster(*spells, maker=hero, slots=(2,) * 9, **sheet):
    spells = map(_quickened, spells)
    casting = {"ability": "int", "slots": list(slots)}
    return maker(**{"stats": {"int": 16}} | sheet, spellcasting=casting, spells=list(spells))


def friend(at=(4, 5), **sheet):
    return hero("Friend", at, **{"fixed_initiative": 15} | sheet)


def foe(name="Foe", at=THERE, **sheet):
    return monster(name, at, **{"hp": 500} | sheet)


class Scene(D20Table):
    def cast(self, spell, *dice, up=0, manner="", **aim):
        entry = SPELLS[spell].value
        if level := entry["level"].value:
            aim["detail"] = f"level {level + up} slot" + (manner and f", {manner}")
        return self.do("power", item=entry["name"].value, dice=dice, **aim)

    def _choose(self, verb, parts):
        """The slot may be a stage before the manner."""
        slot = parts.get("detail", "").split(", ")[0]
        details = {each.detail for each in self.decision.options}
        early = slot in details and parts["detail"] not in details
        super()._choose(verb, parts | {"detail": slot} if early else parts)

    def use(self, name, *dice, **aim):
        return self.do("power", item=name, dice=dice, **aim).settle()

    def pick(self, name, *dice):
        return self.do("variant", item=name, dice=dice).settle()

    def walk(self, cell, *dice):
        return self.do("move", cell=cell, dice=dice).settle()

    def end(self, *dice):
        return self.skip(dice=dice).settle()

    def harm(self, name="Foe"):
        return self[name].damage_taken

    def reach(self):
        return {option.cell for option in self.stage("move")}

    def can(self, name):
        return bool(self.offers("power", item=name))

    def ground(self, rule):
        """The cells of the effects of one kind that lie on the map."""
        width = self.battle.grid.width
        laid = [each for each in self.battle.effects if each.kind.rule.id == rule]
        return {(cell % width, cell // width) for each in laid for cell in each.cells}


def scene(*spells, foes=None, friends=(), own=None, **scenario):
    return Scene([caster(*spells, **own or {}), *friends], foes or [foe()], **scenario)
