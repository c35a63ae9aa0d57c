"""The engine's attacks against the exact odds. The two share the weapon table and no rule."""

import zlib
from dataclasses import dataclass, field, replace

import numpy as np
import pytest
from scipy.stats import binomtest

from estoc.experiments.odds.cardenveil import Attack, attack_odds, rulings_in_force, weapon_named
from estoc.experiments.odds.cardenveil_defence import (
    EVERY_TYPE,
    Defender,
    bundled_sheet,
    defender_of,
)
from estoc.experiments.running.build import is_compiled
from estoc.rules.cardenveil.attacks.armoury import WEAPONS
from estoc.rules.cardenveil.attacks.weapons import RANGED
from estoc.rules.loading.library import bundled_creatures
from support.sampling import damage_taken, declared, duel, p_value, resolved

FULL_SAMPLE = 4000
SAMPLE = FULL_SAMPLE if is_compiled() else 200
PHYSICAL = ["bludgeoning", "slashing", "piercing"]


@dataclass(frozen=True)
class Case:
    weapon: str
    advantage: int = 0
    mod: int = 3
    bonus: int = 0
    hold: int = 0
    two_hands: bool = False
    twin_strike: bool = False
    armour: int = 0
    parry: int = 0
    resistant: bool = False
    vulnerable: bool = False
    creature: str = ""
    damage_type: str = ""  # that the attacker picks, with Garde
    rulings: dict = field(default_factory=dict)

    def __str__(self):
        plain = vars(Case(self.weapon))
        changed = [f"{key}={value}" for key, value in vars(self).items() if value != plain[key]]
        return " ".join([self.weapon, *changed])

    def odds(self):
        rulings = rulings_in_force(self.rulings)
        attack = Attack(
            weapon_named(self.weapon),
            self.mod,
            self.bonus,
            self.advantage,
            self.hold,
            self.two_hands,
            self.twin_strike,
        )
        defender = Defender(
            self.armour,
            self.parry,
            EVERY_TYPE if self.resistant else frozenset(),
            EVERY_TYPE if self.vulnerable else frozenset(),
        )
        if self.creature:
            defender = defender_of(bundled_sheet(self.creature), rulings)
        return attack_odds(attack, defender, rulings)

    def dummy(self):
        if self.creature:
            # Dissuasion gives it a decision when the attack is declared.
            bare = dict.fromkeys(["abilities", "consumables", "legendary_actions", "ruptures"])
            fixed = {"npc": True, "initiative": 1, "reactions": ["dissuasion"]}
            return {"from": self.creature, **bare, **fixed}
        shield = {"from": "shield", "armour": 0, "parry": self.parry}
        return {
            "armour": self.armour,
            "weapons": [shield] if self.parry else [],
            "resistances": PHYSICAL if self.resistant else [],
            "vulnerabilities": PHYSICAL if self.vulnerable else [],
        }

    def battles(self, count, events=False):
        sheet = {"from": self.weapon, "bonus": self.bonus}
        ranged = WEAPONS[self.weapon].has(RANGED)
        scenario = duel(sheet, ranged, self.mod, self.advantage, self.dummy(), self.rulings)
        style = {"two-handed" if self.two_hands else "", self.damage_type} - {""}
        paused = declared(scenario, "twin_strike" if self.twin_strike else "attack", style, events)
        first_seed = zlib.crc32(str(self).encode()) * FULL_SAMPLE
        for seed in range(first_seed, first_seed + count):
            yield resolved(paused, seed, self.hold, parries=bool(self.parry or self.creature))

    def sample(self, count):
        return [damage_taken(battle) for battle in self.battles(count)]


NO_EXPLOSION = {"critical_explodes": False}
EVERY_WEAPON = [Case(weapon, advantage) for weapon in WEAPONS for advantage in (-1, 0, 1, 2)]
VARIANTS = [
    *(Case(weapon, two_hands=True) for weapon in ("longsword", "battleaxe", "warhammer", "spear")),
    *(Case("twinblade", advantage, twin_strike=True) for advantage in (-1, 0, 1, 2)),
    Case("twinblade", mod=-2, twin_strike=True),
    Case("twinblade", 2, bonus=2, hold=1, twin_strike=True),
    Case("dagger", 2, hold=1),
    Case("rapier", 2, hold=2),
    Case("handaxe", 2, hold=1),
    Case("greataxe", -2),
    Case("longbow", bonus=2, mod=5),
    Case("dagger", 1, mod=-1),
    Case("dagger", 2, mod=-3),
    Case("rapier", 2, mod=-3),
    Case("greataxe", mod=-5),
    Case("staff", mod=-2, bonus=-3),
    Case("longsword", 1, armour=4),
    Case("longsword", 1, parry=7),
    Case("greataxe", 1, armour=3, parry=5, resistant=True),
    Case("katana", 1, armour=2, parry=4, resistant=True, vulnerable=True),
    Case("longbow", 1, armour=2, parry=5, vulnerable=True),
    Case("maul", armour=4, parry=7),
    Case("crossbow", armour=4, parry=7),
    Case("staff", armour=2, parry=3),
    Case("dagger", 1, rulings=NO_EXPLOSION),
    Case("handaxe", 1, rulings=NO_EXPLOSION),
    Case("shortsword", 2, hold=1, rulings=NO_EXPLOSION),
    Case("twinblade", twin_strike=True, rulings=NO_EXPLOSION),
    Case("rapier", 2, rulings={"finesse_advantage_bonus": False}),
    Case("halberd", 1, creature="ogre", rulings={"parry_divisor": 3}),
    Case("halberd", 1, creature="fencing-master", rulings={"parry_divisor": 4}),
    Case("halberd", 1, creature="skeleton", rulings={"parry_divisor": 3}),
    Case("halberd", 1, creature="skeleton", rulings={"garde_sums_modifiers": True}),
    Case("maul", 1, creature="skeleton"),
    Case("greatsword", 1, creature="ooze", damage_type="piercing"),
]
# At this advantage most rolls are criticals, so a wrong defence shows in a small sample.
CREATURES = [
    Case("handaxe", 2, 10, creature=each["id"]) for each in bundled_creatures("cardenveil")
]
COUNTED = [
    Case("greataxe", 1, mod=-2),
    Case("club", 1),
    Case("twinblade", -1, twin_strike=True),
    Case("rapier", 2, hold=1),
]

# With a correct engine, fewer than one choice of seeds in a thousand fails any test below.
FAMILY_ERROR = 1e-3
LEVEL = FAMILY_ERROR / (len(EVERY_WEAPON + VARIANTS + CREATURES) + 2 * len(COUNTED))


def test_the_table_has_the_books_31_weapons():
    assert len(EVERY_WEAPON) == 31 * 4


@pytest.mark.parametrize("case", EVERY_WEAPON + VARIANTS, ids=str)
def test_sampled_attacks_fit_the_odds(case):
    assert p_value(case.sample(SAMPLE), case.odds().pmf) > LEVEL


@pytest.mark.parametrize("case", CREATURES, ids=str)
def test_attacks_on_a_bundled_creature_fit_the_odds(case):
    assert p_value(case.sample(SAMPLE // 8), case.odds().pmf) > LEVEL


@pytest.mark.parametrize("case", COUNTED, ids=str)
def test_misses_and_criticals_are_as_frequent_as_the_odds_say(case):
    count, misses, criticals = SAMPLE // 2, 0, 0
    for battle in case.battles(count, events=True):
        misses += any(event.kind == "attack" and not event.success for event in battle.events)
        criticals += any(event.rule == "critical" for event in battle.events)
    odds = case.odds()
    assert binomtest(misses, count, float(odds.p_miss)).pvalue > LEVEL
    assert binomtest(criticals, count, float(odds.p_crit)).pvalue > LEVEL


@pytest.mark.parametrize(
    ("case", "mistakes"),
    [
        (Case("dagger", 1), [{"advantage": 2}, {"bonus": 1}, {"rulings": NO_EXPLOSION}]),
        (Case("greataxe", 1), [{"weapon": "greatsword"}, {"rulings": NO_EXPLOSION}, {"armour": 1}]),
        (Case("longsword", 2), [{"advantage": 3}, {"hold": 1}, {"weapon": "rapier"}]),
    ],
    ids=["dagger", "greataxe", "longsword"],
)
def test_the_fit_rejects_the_odds_of_a_slightly_different_attack(case, mistakes):
    damages = case.sample(FULL_SAMPLE)
    for mistake in mistakes:
        assert p_value(damages, replace(case, **mistake).odds().pmf) < LEVEL, mistake


def test_the_fit_rejects_a_die_that_is_only_loaded():
    """Every damage is possible under both: only the frequencies differ, by 6 points."""
    fair = dict.fromkeys(range(4), 0.25)
    generator = np.random.default_rng(0)
    loaded = generator.choice(4, FULL_SAMPLE, p=[0.19, 0.25, 0.25, 0.31])
    assert p_value(loaded.tolist(), fair) < LEVEL
    assert p_value(generator.choice(4, FULL_SAMPLE).tolist(), fair) > LEVEL
