"""From a class and a level to an ordinary sheet."""

from __future__ import annotations

from typing import cast

from ....d20.files.formulas import evaluate
from ....d20.files.measures import length
from ....d20.files.references import Shelves
from ....d20.files.vocabulary import SHORT_ABILITIES
from ....loading.data.entries import listed
from ....loading.data.nodes import Node
from ....loading.errors import shown
from . import gear as equipment
from . import tables
from .features import Features
from .grants import BUILDER_KEYS, Grant, entries, merge, written
from .items import read_items
from .order import KEYS, Order
from .scores import given_scores, priorities, scores_of
from .spellbook import Spellbook

_FEET = 5  # in a cell
_DISTANCE = length("ft", 0)
_SKILLS = {
    "str": "athletics",
    "dex": "acrobatics sleight_of_hand stealth",
    "int": "arcana history investigation nature religion",
    "wis": "animal_handling insight medicine perception survival",
    "cha": "deception intimidation performance persuasion",
}


def build_character(table: dict[str, Node], shelves: Shelves) -> dict[str, Node]:
    """A creature without a `class` is left as it is."""
    if "class" in table and table["class"].value is not None:
        return _Character(Order(dict(table)), shelves).sheet()
    for key in KEYS:
        if key in table and table[key].value is not None:
            raise table[key].error("`{key}` needs a `class`", key=key)
    return table


class _Character:
    def __init__(self, order: Order, shelves: Shelves) -> None:
        self._order, self._shelves = order, shelves
        gear = self._gear = read_items(order, shelves)
        nimble = equipment.is_nimble(order, gear, given_scores(order))
        equipment.complete_arms(order, gear, nimble, shelves)
        ranked = priorities(order, nimble)
        features = self._features = Features(order, equipment.suited_style(gear), ranked[0])
        self._grants = features.grants + gear.grants
        self._scores = scores_of(
            order, ranked, features.background, features.improvements, self._grants
        )
        self._known = {ability: (score - 10) // 2 for ability, score in self._scores.items()}
        self._known |= {"level": order.level, "proficiency": 2 + (order.level - 1) // 4}
        self._training = self._proficient("training")
        if gear.armour is None and gear.armours:
            gear.armour = equipment.best_among(gear.armours, self._training, self._scores)
        if gear.armour is None and order.takes_defaults:
            bare = self._unarmoured_class()
            gear.armour = equipment.best_armour(order.level, self._training, self._scores, bare)
        self._grants = [grant for grant in self._grants if gear.fits(grant.words("wearing"))]

    def sheet(self) -> dict[str, Node]:
        order, place = self._order, self._order.place
        book = Spellbook(order, self._scores, self._shelves)
        arms = [
            equipment.attack_of(arm, self._training, self._grants, place) for arm in self._gear.arms
        ]
        self._limit_mastery(arms)
        sheet: dict[str, Node] = written(place, self._numbers() | {"attacks": arms}).value
        equipment.wear(sheet, self._gear, self._training, place)
        for grant in self._grants:
            merge(sheet, self._sheet_keys(grant, book.ability_of(grant)))
        late = self._speeds() | self._routine()
        late["spells"] = book.spells(self._grants)
        late["pools"], late["renews"] = book.pools, book.renewals
        late["spellcasting"] = book.casting(self._bonus("spell_attack"), self._bonus("spell_dc"))
        self._shield_with_magic(late)
        late["built"] = self._record()
        if order.remarks:
            late["assumed"] = [f"{remark}; it is played as written." for remark in order.remarks]
        for node in self._features.homebrew:
            if isinstance(node.value, str) and node.value not in self._shelves.powers:
                raise node.error(
                    "feats: {name} is not in the SRD, nor defined under the scenario's "
                    "`feats`{hint}",
                    name=shown(node.value),
                    hint=tables.named("feats", "feat").hint(node.value),
                )
        if self._features.homebrew:
            late["feats"] = self._features.homebrew
        merge(sheet, written(place, late).value)
        merge(sheet, order.rest)
        return sheet

    def _limit_mastery(self, attacks: list[Node]) -> None:
        """To the kinds that its grants name, unless one of them allows any weapon."""
        kinds = [each.words("masters") for each in self._grants if "weapon_mastery" in each.keys]
        for arm, attack in zip(self._gear.arms, attacks, strict=True):
            if kinds and all(kinds) and "own" not in arm.kind and not any(map(arm.is_among, kinds)):
                unmastered = written(attack, {"tags": [{"mastery": "none"}]})
                equipment.change_arm(attack.value, unmastered.value)

    def _shield_with_magic(self, late: dict[str, object]) -> None:
        """One that has Mage Armor and gains by it has cast it, unless `precast` says otherwise."""
        if self._gear.armour == equipment.NO_ARMOUR:
            base = self._unarmoured_class()
            late["traits"] = {"base_ac": max(1, base)}
            spells = cast("list[Node]", late["spells"])
            known = any(spell.value["name"].value == "Mage Armor" for spell in spells)
            given = any(key in self._order.rest for key in ("precast", "ac"))
            if known and not given and base < 13 + self._known["dex"]:
                late["precast"] = ["Mage Armor"]

    def _sheet_keys(self, grant: Grant, ability: str | None) -> dict[str, Node]:
        keys = {key: node for key, node in grant.keys.items() if key not in BUILDER_KEYS}
        keys.pop("speed", None)
        if ability and "powers" in keys:
            powers = [self._shelves.powers.expand(node) for node in grant.items("powers")]
            keys["powers"] = written(
                keys["powers"], [{"ability": ability} | each for each in powers]
            )
        if "not_simulated" in keys and isinstance(keys["not_simulated"].value, str):
            gap = {"name": grant.name, "missing": keys["not_simulated"]}
            keys["not_simulated"] = written(keys["not_simulated"], [gap])
        return keys

    def _numbers(self) -> dict[str, object]:
        order = self._order
        main = max(order.careers, key=lambda career: career.level)
        saves, skills = self._proficient("saves"), self._proficient("skills")
        experts = self._experts(skills)
        return {
            "name": main.head["name"],
            "type": "humanoid",
            "player": True,
            "level": order.level,
            "stats": self._scores,
            "hp": self._hit_points(),
            "hit_dice": " + ".join(f"{it.level}d{it.head['hit_die']}" for it in order.careers),
            "ac": self._armour_class(),
            "initiative": self._known["dex"] + self._bonus("initiative"),
            "saves": {each: f"{each} + proficiency" for each in SHORT_ABILITIES if each in saves},
            "skills": {
                skill: f"{ability} + {'2 * ' * (skill in experts)}proficiency"
                + " / 2" * (skill not in skills)
                for ability, names in _SKILLS.items()
                for skill in names.split()
                if skill in skills or entries(self._grants, "half_proficient")
            },
            "weapon_mastery": sum(self._values("weapon_mastery")),
        }

    def _hit_points(self) -> int:
        """The whole die at level 1, and then its fixed value."""
        dice = [each.head["hit_die"] for each in self._order.careers for _ in range(each.level)]
        gains = [dice[0], *(die // 2 + 1 for die in dice[1:])]
        return int(sum(max(1, gain + self._known["con"]) for gain in gains) + self._bonus("hp"))

    def _unarmoured_class(self) -> int:
        bare = equipment.Gear(shield=self._gear.shield)
        ways = entries(
            (each for each in self._grants if bare.fits(each.words("wearing"))), "unarmoured_ac"
        )
        return max([10 + self._known["dex"], *map(self._number, ways)])

    def _armour_class(self) -> int:
        gear = self._gear
        if gear.armour is None or gear.armour == equipment.NO_ARMOUR:
            base = self._unarmoured_class()
        else:
            base = equipment.worn_class(gear.armour, self._known["dex"])
        return base + (2 if gear.shield and "shield" in self._training else 0) + self._bonus("ac")

    def _speeds(self) -> dict[str, object]:
        """`speed`, as the value of another, is its walking speed."""
        walk = [node.read(_DISTANCE) for node in entries(self._grants, "speed")][-1] * _FEET
        needed = equipment.armours()[self._gear.armour or equipment.NO_ARMOUR].get("strength", 0)
        slowed = self._scores["str"] < needed and not self._gear.unslowed
        walk += self._bonus("speed") - (10 if slowed else 0)
        speeds = {"speed": walk}
        for key in ("climb", "swim", "fly", "burrow"):
            for node in entries(self._grants, key):
                feet = walk if node.value == "speed" else node.read(_DISTANCE) * _FEET
                speeds[key] = max(speeds.get(key, 0), feet)
        return {key: f"{feet} ft" for key, feet in speeds.items()}

    def _routine(self) -> dict[str, object]:
        """The Attack action. Some powers can stand for one of its attacks."""
        count = max([1, *self._values("attacks_per_action")])
        others = [name for grant in self._grants for name in grant.words("in_attack_action")]
        swing = {"attack": " or ".join(["any", *others]), "count": count}
        return {"multiattack": [swing]} if count > 1 else {}

    def _proficient(self, what: str) -> list[str]:
        """In `saves`, `skills`, or the `training` for weapons and armour."""
        first, *others = self._order.careers
        names = list(first.head[what]) if what != "skills" or self._order.takes_defaults else []
        if what == "training":
            names += [name for career in others for name in career.head["multiclass_training"]]
        for grant in self._grants:
            if what in grant.mapping("proficient"):
                names += [str(each.value) for each in listed(grant.mapping("proficient")[what])]
        return names

    def _experts(self, skills: list[str]) -> list[str]:
        """An `expertise` names skills, or counts the first that it is proficient in."""
        named = [word for grant in self._grants for word in grant.words("expertise")]
        count = sum(int(word) for word in named if word.isdigit())
        return named + [skill for skill in dict.fromkeys(skills) if skill not in named][:count]

    def _number(self, node: Node) -> int:
        return node.read(lambda value: evaluate(str(value).removesuffix(" ft"), self._known))

    def _values(self, key: str) -> list[int]:
        return [self._number(node) for node in entries(self._grants, key)]

    def _bonus(self, key: str) -> int:
        bonuses = [grant.mapping("bonus") for grant in self._grants]
        return sum(self._number(bonus[key]) for bonus in bonuses if key in bonus)

    def _record(self) -> dict[str, object]:
        """How it was built, for `estoc check`."""
        gear, features = self._gear, self._features
        worn = [gear.armour] * (gear.armour not in (None, equipment.NO_ARMOUR)) + [
            equipment.SHIELD
        ] * bool(gear.shield)
        own = ("species", *tables.CLASS.listed())
        return {
            "classes": [career.record() for career in self._order.careers],
            "species": features.species,
            "background": features.background if self._order.takes_defaults else None,
            "feats": [grant.name for grant in features.grants if grant.source == "feat"],
            "features": [grant.name for grant in features.grants if grant.source in own],
            "items": [*worn, *gear.names],
        }
