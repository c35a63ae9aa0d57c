"""A sheet's abilities. One is played only if its limit, targets, save and duration are clear."""

import re
from contextlib import suppress

from ...cardenveil.attacks.weapons import CATALYST, Weapon
from ...cardenveil.cards.ability_data import MAX_ABILITIES
from ...cardenveil.characters.stats import SOCIAL, SPIRIT, STATS
from ...cardenveil.files.vocabulary import STAT
from ...language import Message, joined
from ...loading.data.names import fold, unaccented
from ...loading.errors import BadValue
from ..checking import as_name
from ..results import Creature, Data, Gap, Stub
from . import terms
from .aims import aim
from .amounts import HEALING, WARD, Amount, read_amounts
from .descriptions import read_description
from .fields import Fields
from .joining import for_both, lasting, opening
from .phrases.boons import DOUBLE
from .phrases.reading import Reading
from .scores import Scores

_CHOICES = {"pull": "attirer", "push": "repousser"}
_EACH_TURN = re.compile(r" ?(?:/|par) ?(?:round|tour)$", re.IGNORECASE)
_SHOVE = "5 m"
_LASTING = ("inflict", "enchant", "zone", "modifiers", "each_turn")


def add_capacities(
    creature: Creature, sheet: Fields, weapons: list[Weapon], scores: Scores
) -> None:
    """Unticked is the editor's default, so with no tick at all every ability is prepared."""
    dc = sheet.part("derived").number("seuilSauvegarde", 0)
    by_colour = sheet.part("abilityControls").part("colorReductions")
    channelled = [scores.modifier("spirit") + w.suit_bonus for w in weapons if w.has(CATALYST)]
    capacities = [Capacity(row, scores, max([0, *channelled])) for row in sheet.rows("capacities")]
    has_ticks = any(each.is_prepared and each.quoted for each in capacities)
    names = {fold(each["name"]) for each in creature.data.get("consumables", [])}
    for position, capacity in enumerate(capacities, 1):
        name = as_name(capacity.name or "Capacité")
        name = as_name(f"{position}. {name}") if fold(name) in names else name
        names.add(fold(name))
        try:
            if has_ticks and not capacity.is_prepared:
                raise BadValue("it is not prepared")
            abilities = capacity.abilities(name, dc, by_colour)
            known = [*creature.data.get("abilities", []), *creature.data.get("consumables", [])]
            if len(known) + len(abilities) > MAX_ABILITIES:
                raise BadValue("the limit is {limit} abilities", limit=MAX_ABILITIES)
        except ValueError as error:
            if capacity.name or capacity.quoted:
                creature.gaps.append(
                    Gap(name, capacity.quoted, Message("all of it: {error}", error=error))
                )
            if capacity.quoted and (capacity.is_prepared or not has_ticks):
                stub = capacity.stub(name, by_colour)
                creature.stubs.append(Stub("abilities", stub, capacity.quoted))
            continue
        creature.data.setdefault("abilities", []).extend(abilities)
        creature.warnings += [
            Message("{name}: {part}", name=name, part=each) for each in capacity.assumed
        ]
        if capacity.missing:
            creature.gaps.append(Gap(name, capacity.quoted, joined("; ", capacity.missing)))


class Capacity:
    """The second key of each field is an earlier editor's."""

    def __init__(self, row: Fields, scores: Scores, channelled: int) -> None:
        self.missing: list[str] = []
        self.assumed: list[str] = []
        self._row, self._scores, self._channelled = row, scores, channelled
        self._toll: Data = {}
        row.take("image")
        self.name, self.is_prepared = row.text("name", "nom"), row.is_set("prepared")
        self._description = row.text("description", "effet")
        self._value = row.part("value").text("main") or row.text("value")
        self._bonus = row.part("value").text("bonus") or row.text("amelioration")
        self._casting = row.text("incantation", "declencheur")
        self._save, self._usage = row.text("save", "portee"), row.text("usage", "type")
        self._unknown = row.rest("cost", "cout", "color")
        said = (self._description, self._value, self._bonus, self._save, self._usage, self._unknown)
        self.quoted = " | ".join(filter(None, said))

    def stub(self, name: str, by_colour: Fields) -> Data:
        """Whatever its fields give, when its description cannot be read."""
        stub: Data = {"name": name} | terms.plain_usage(self._usage)
        with suppress(ValueError):
            stat = self._stat()
            stub["stat"] = STATS[stat].id
            stub |= terms.price(self._row, self._scores.played[stat], by_colour)
        return stub | terms.plain_save(self._save) | {"effects": []}

    def triggers(self, name: str, cost: Data) -> list[Data]:
        """As a totem's, whose `cost` feeds it a card."""
        self._toll = cost
        return self.abilities(name, None, Fields({}))

    def abilities(self, name: str, dc: int | None, by_colour: Fields) -> list[Data]:
        """One, or one for each effect that its user chooses between."""
        if self._unknown:
            raise BadValue("{value} is not understood", value=self._unknown)
        if not self._description:
            raise BadValue("nothing says whom it affects")
        stat = self._stat()
        try:
            amounts, value = self._read(_EACH_TURN.sub("", self._value), stat), ""
        except ValueError:
            amounts, value = [], self._value
        reading = read_description(self._description, value)
        if amounts and _EACH_TURN.search(self._value) and not reading.says("recurs"):
            raise BadValue("what its value measures is not understood")
        self.missing += reading.unread + (
            [Message("its bonus, {bonus}", bonus=self._bonus)] if self._bonus else []
        )
        self._read(self._bonus, stat)  # if it is no amount, it may be a limit or a duration
        ability: Data = {"name": name}
        ability |= {"description": self._description} if self._description else {}
        ability |= terms.usage(self._usage, reading, self.missing, self.assumed)
        ability |= self._toll or terms.price(self._row, self._scores.played[stat], by_colour)
        if odd := self._row.rest():
            raise BadValue("its cost is not understood: {odd}", odd=odd)
        if "cost" not in ability and "uses" not in ability:
            raise BadValue("its cost is not filled in")
        if self._toll:
            if not reading.uses and not reading.triggers:
                raise BadValue("it does not say when it is used")
            ability["use"] = ability.get("use", "action")
            if not reading.uses:
                del ability["use"]  # its moment costs no Réaction
        elif ability.get("use") == "free action" and "uses" not in ability:
            paid = int(ability["cost"].split()[0]) - (self._scores.played[stat] - 10)
            if paid <= self._channelled:
                raise BadValue("it is free, and its cost can fall to 0: nothing limits it")
        effects = lasting(self._amounts(amounts, reading, stat), reading, self.assumed)
        for change in (each for effect in effects for each in effect.get("modifiers", [])):
            self._work_out(change, stat)
        untimed = {next(iter(each)) for each in effects if "turns" not in each}
        if self._toll == {"cost": ["block"]}:
            if untimed.isdisjoint(("modifiers", "enchant", "zone")):
                raise BadValue("what its blocked card keeps up is not understood")
        elif untimed & {"modifiers", "enchant"}:
            self.assumed.append(Message("it lasts « 1 tour », or as long as concentration does"))
        if not effects and not reading.says("negates", "leaps"):
            raise BadValue("no effect on a fight is understood in it")
        if "concentration" in ability and not any(next(iter(e)) in _LASTING for e in effects):
            raise BadValue("what its concentration keeps up is not understood")
        ability["stat"] = STATS[stat].id
        ability |= aim(reading, effects, stat in (SPIRIT, SOCIAL), self.assumed)
        ability |= terms.save(self._save, reading, effects, self.assumed)
        ability |= {"dc": dc} if dc and "save" in ability else {}
        ability |= {"repeat": reading.repeat} if reading.repeat > 1 else {}
        return for_both(self._options(ability, reading, effects), reading)

    def _work_out(self, change: Data, stat: int) -> None:
        for key in change.keys() & {"armour", "parry"}:
            change[key] = int(self._read(change[key], stat)[0].roll)
        if change.get("speed") == DOUBLE:
            change["speed"] = f"{self._scores.speed} m"

    def _read(self, value: str, stat: int) -> list[Amount]:
        return read_amounts(value, fold(STATS[stat].french), self._scores.modifier)

    def _options(self, ability: Data, reading: Reading, effects: list[Data]) -> list[Data]:
        for effect in effects:
            for verb in _CHOICES:
                if effect.get(verb) != "":
                    continue
                if verb == "pull" and reading.says("pulls in") and "area" in ability:
                    effect[verb] = ability["area"].partition(" ")[2] or _SHOVE
                elif verb in reading.choices or not reading.choices:
                    effect[verb] = _SHOVE
                    self.assumed.append(
                        Message(
                            "its pull is of {far}" if verb == "pull" else "its push is of {far}",
                            far=_SHOVE,
                        )
                    )
        first = opening(reading, effects)
        if not reading.choices:
            return [ability | {"effects": [*first, *effects, *["rush"] * reading.says("rushes")]}]
        if "uses" in ability or reading.says("rushes"):
            raise BadValue("its push and its pull cannot share their uses")
        return [
            ability
            | {"name": as_name(f"{ability['name']} ({_CHOICES[verb]})")}
            | {"effects": [*first, *(e for e in effects if verb in e or not e.keys() & _CHOICES)]}
            for verb in reading.choices
        ]

    def _stat(self) -> int:
        if self._casting:
            if self._casting not in STAT:
                raise BadValue(
                    "its incantation, {casting}, is not understood", casting=self._casting
                )
            return STAT.find(self._casting)
        named = re.findall(r"mod\w*\.? (?:de |d')?(\w+)", unaccented(self._value))
        stat = next((STAT.find(word) for word in named if word in STAT), SPIRIT)
        self.assumed.append(Message("cast with {name}", name=STATS[stat].french))
        return stat

    def _amounts(self, amounts: list[Amount], reading: Reading, stat: int) -> list[Data]:
        said = [each for text in reading.amounts for each in self._read(text, stat)]
        said = list(dict.fromkeys(said)) if self._value and not amounts else said
        if amounts and said and [each.roll for each in amounts] != [each.roll for each in said]:
            raise BadValue("its value is not the one in its description")
        if len(said) > 1 and not amounts:
            raise BadValue("its description gives several values")
        amounts = amounts or said
        if reading.says("volley"):
            self.assumed.append(Message("its value is that of each projectile"))
        elif reading.repeat > 1:
            if [each.roll for each in amounts] not in (
                [],
                ["weapon"],
                [f"{reading.repeat} x weapon"],
            ):
                raise BadValue("the value of each of its attacks is not understood")
            amounts = [Amount("weapon", amounts[0].kind if amounts else "", True)]
        if not amounts and reading.says("attacks"):
            amounts = [Amount("weapon", "", True)]
        if (
            reading.says("attacks")
            and reading.says("armed")
            and not any(a.is_attack for a in amounts)
        ):
            raise BadValue("whether its value adds to the weapon's is not understood")
        if not amounts and (reading.kinds or reading.says("amount", "enchants")):
            raise BadValue("it has no value")
        if amounts and reading.says("extra") and not (reading.kinds or reading.says("harms")):
            raise BadValue("what its value measures is not understood")
        is_told = reading.effects or reading.kinds or reading.says("harms", "amount", "enchants")
        if amounts and reading.says("gesture") and not is_told:
            raise BadValue("what its value measures is not understood")  # the gesture may be a rule
        if not reading.kinds <= {each.kind for each in amounts} and (
            len(reading.kinds) > 1 or all(each.kind for each in amounts)
        ):
            raise BadValue("its value is not the one in its description")
        return [self._effect(amount, reading) for amount in amounts]

    def _effect(self, amount: Amount, reading: Reading) -> Data:
        kind = amount.kind or min(reading.kinds, default="")
        enchants = reading.says("enchants")
        if (
            kind in (HEALING, WARD) and (amount.is_attack or enchants or reading.says("harms"))
        ) or (enchants and (amount.is_attack or reading.says("attacks"))):
            raise BadValue("what its value measures is not understood")
        if amount.is_attack:
            return {"attack": amount.roll} | ({"type": kind} if kind else {})
        if kind in (HEALING, WARD):
            return {kind: amount.roll}
        if not kind:
            # A bare number may be a distance or a count.
            is_roll = "d" in amount.roll or "raw" in amount.roll
            # What is thrown may heal, unless it is plainly of an element.
            is_bolt = reading.says("thrown") and reading.elements and not reading.says("unknown")
            harms = is_roll and (is_bolt or reading.says("harms"))
            if not (reading.says("amount") or enchants or harms):
                raise BadValue("what its value measures is not understood")
            if len(reading.elements) > 1:
                raise BadValue("it names several types of damage, and has one value")
            kind = min(reading.elements, default="arcane")
            self.assumed.append(
                Message("its damage, which has no type, is {kind}", kind=kind)
                if reading.elements
                else Message("its damage, which has no type, is arcane")
            )
        if not enchants:
            return {"damage": f"{amount.roll} {kind}"}
        return {"enchant": f"{amount.roll} {kind}"}
