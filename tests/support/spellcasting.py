"""Scenes for SRD 5.2's spells. The caster has +3 at level 1: DC 13, and +5 to hit."""

from estoc.agents import make_agent
from estoc.rules.loading.content import bundled_definitions

from .d20_table import D20Table, hero, monster

HIT, MISS, SAVES, FAILS = 10, 2, 13, 12


def zap(effects, name="Zap", **keys):
    """A free power aimed at an enemy."""
    return {"name": name, "use": "free", "target": "enemy", "range": 100, "effects": effects} | keys


def caster(*spells, make=hero, **sheet):
    casting = {"ability": "int", "slots": [2] * 9}
    return make(**{"stats": {"int": 16}, "spellcasting": casting, "spells": list(spells)} | sheet)


class Scene(D20Table):
    """Hero casts at [5, 5], beside Foe at [6, 5]. With `ally`, Ally stands at [5, 6] and plays
    between them."""

    def __init__(self, *spells, own=None, ally=None, foe=None, others=(), **scenario):
        party = [caster(*spells, **own or {})]
        if ally is not None:
            party.append(hero("Ally", **{"at": (5, 6), "fixed_initiative": 15} | ally))
        super().__init__(party, [monster(**foe or {}), *others], **scenario)

    def cast(self, spell, *dice, up=0, pick=None, **aim):
        """`pick` names the choice that it offers. It is aimed at nobody after the first."""
        entry = bundled_definitions("srd52", "spells")[spell].value
        if level := entry["level"].value:
            aim.setdefault("detail", f"level {level + up} slot")
        return self.use(entry["name"].value, *dice, pick=pick, **aim)

    def use(self, name, *dice, pick=None, **aim):
        self.do("power", item=name, dice=dice, **aim)
        if pick:
            self.do("variant", item=pick)
        return self

    def done(self):
        """Aim it at nobody else."""
        return self.skip() if self.decision.kind == "target" else self

    def harm(self, name="Foe"):
        return self[name].max_hp - self[name].hp

    def bears(self, name, *effects):
        return set(effects) <= set(self[name].effects)

    def edge(self, kind="attack"):
        """Above 0 if the last such roll had advantage, and below if it had disadvantage."""
        return sum(amount for _, amount in self.last(kind).advantage)

    def pace(self):
        """How many cells the creature whose turn it is can walk."""
        x, y = self[self.decision.actor].at
        cells = (
            [each.cell for each in self.stage("move") if each.cell] if self.offers("move") else []
        )
        return max((max(abs(u - x), abs(v - y)) for u, v in cells), default=0)

    def planned(self):
        """What the tactician declares in the rest of this turn, as (power, target) pairs."""
        battle, agent, actor = self.battle.clone(), make_agent("tactician"), self.decision.actor
        start = len(battle.events)
        while battle.decision and not any(each.kind == "turn" for each in battle.events[start:]):
            battle.choose(agent.choose(battle))
        declared = [each for each in battle.events[start:] if each.kind == "declare"]
        return [(each.detail, each.target) for each in declared if each.actor == actor]
