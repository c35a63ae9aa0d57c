"""Turning what was read of each feature into attacks, powers, spells and routines."""

import re
from collections import Counter
from copy import deepcopy

from ...language import Message
from ...loading.data.names import fold
from ..prose.reading import Option, Reading, Surroundings, is_a_move, merge, tag
from ..prose.sentences import COUNT, Sentence, count_of
from ..results import Data
from .accounts import Account, ways_to_name
from .block import ACTION, BONUS_ACTION, LAIR, LEGENDARY, REACTION, TRAIT, StatBlock
from .borrowed import borrow_trait
from .grimoire import Grimoire
from .kit import Kit
from .prose.grammar import read_feature
from .prose.harms import HINDRANCES
from .prose.multiattack import Multiattack, Swing
from .prose.wording import TYPE, Voice
from .titles import forms_of, limits_of, qualities_of
from .traits import read_stock_trait, receive

_CHOICE = re.compile(r"@ uses one of the following [\w ]{1,40}(?::(.*))?")
_GAITS = {"speed": "walk", "fly": "fly", "swim": "swim"}
_PRICES = ("use", "uses", "recharge", "points", "once_per_round", "pool", "name", "description")


class Repertoire:
    """Fills in `data`. What others refer to is built before them."""

    def __init__(self, block: StatBlock, data: Data) -> None:
        self._block, self._data = block, data
        self._voice = voice = Voice(block)
        self._accounts = [
            Account(each, voice.sentences(_with_chosen_type(each.text, block)))
            for each in block.features
        ]
        speeds = {gait: int(data[key].split()[0]) for key, gait in _GAITS.items() if key in data}
        self._around = Surroundings(speeds, ways_to_name(block.features, voice))
        self._kit = Kit(data)
        self._form = ""
        self._grimoire = Grimoire(block, self._kit, voice)

    def read(self) -> list[Account]:
        waiting: list[tuple[Account, Reading]] = []
        for account in self._accounts:
            account.limits, account.doubts = limits_of(account.feature, self._voice)
        usable = [each for each in self._in_its_form() if not each.doubts]
        others = [each for each in usable if not self._grimoire.read_list(each)]
        for account in sorted(others, key=lambda each: each.feature.section == TRAIT):
            if not (account.is_multiattack or self._is_known(account) or self._choice(account)):
                reading = read_feature(account.sentences, self._around)
                if reading.options:
                    waiting.append((account, reading))
                else:
                    self._build(account, reading, account.feature.name)
        for account, reading in sorted(
            waiting, key=lambda each: each[0].feature.section == LEGENDARY
        ):
            self._borrow(account, reading)
        for account in others:
            if account.is_multiattack:
                self._multiattack(account)
        self._grimoire.close()
        return self._accounts

    def _in_its_form(self) -> list[Account]:
        """A shape-shifter keeps the form in which it has the most actions."""
        acting = [each for each in self._block.features if each.section != TRAIT]
        forms = Counter(form for feature in acting for form in forms_of(feature))
        kept = max(forms, key=lambda form: (forms[form], form == "hybrid"), default="")
        self._form = kept
        if kept:
            self._block.warnings.append(Message("it stays in its {kept} form", kept=kept))
        return [each for each in self._accounts if kept in (forms_of(each.feature) or [kept])]

    def _is_known(self, account: Account) -> bool:
        if account.feature.section not in (TRAIT, BONUS_ACTION):
            return False
        if account.feature.section == TRAIT and borrow_trait(account, self._data):
            return True
        return read_stock_trait(account, account.limits, self._data, self._block.french)

    def _choice(self, account: Account) -> bool:
        """Such as two breaths, each under a short name of its own, that share one recharge."""
        found = _CHOICE.fullmatch(account.sentences[0].text) if account.sentences else None
        if found is None:
            return False
        sentences = account.sentences[1:]
        if found[1]:
            sentences.insert(0, Sentence(account.sentences[0].printed.partition(":")[2], found[1]))
        ways: list[tuple[str, list[Sentence]]] = []
        for sentence in sentences:
            if len(sentence.text.split()) <= 3 and not re.search(r"[@:(\d]", sentence.text):
                ways.append((sentence.printed.strip(" .-•"), []))
            elif ways:
                ways[-1][1].append(sentence)
            else:
                account.doubts.append(sentence.printed)
        for name, prose in [] if account.doubts else ways:
            reading = read_feature(prose, self._around)
            self._build(account, reading, name)
            if reading.doubts or reading.options or not reading.has_effects():
                account.missing.append(Message("{name}.", name=name))
        self._kit.share_limits(account.parts, account.feature.name)
        return True

    def _price(self, account: Account, reading: Reading) -> Data | None:
        """How it is paid for. None for a trait or a reaction that nothing sets off."""
        section, power = account.feature.section, reading.power
        price = dict(account.limits)
        price |= {key: power[key] for key in ("use", "uses", "once_per_round") if key in power}
        if account.feature.mythic:
            tag(price, "mythic")
        if section == TRAIT and "use" not in price:
            return None
        if REACTION in (section, price.get("use")) and "when" not in power:
            return price if any(each.kind == "spell" for each in reading.options) else None
        return price if section in (ACTION, TRAIT) else price | {"use": section}

    def _build(self, account: Account, reading: Reading, name: str) -> None:
        if reading.power.pop("aura", False):
            _make_aura(reading, account.feature.section == TRAIT)
        elif reading.power.pop("lingers", None):
            _refuse(reading, Message("(What it does while it lingers.)"))
        if reading.gifts or reading.rides_on:
            self._add_what_it_always_has(account, reading)
        account.note(reading)
        price = self._price(account, reading)
        if reading.rides_on or price is None:
            return
        self._data["traits"] |= dict.fromkeys(reading.traits, True)
        if reading.attack is not None:
            self._add_attack(account, reading, price)
        elif reading.effects and _is_aimed(reading):
            power = {"name": name, "description": account.feature.text} | price
            merge(power, reading.power)
            if re.search(
                r"(?<!non)(?<!non-)(?:magical|magique)|this magic", account.feature.text.lower()
            ):
                tag(power, "magical")
            self._reach_what_it_holds(power, reading)
            if not {"area", "target"} & set(power) and all(map(_only_hinders, reading.effects)):
                power["target"] = "enemy"
            account.parts.append(self._kit.add("powers", power | {"effects": reading.effects}))
        self._add_companions(account, reading)

    def _add_what_it_always_has(self, account: Account, reading: Reading) -> None:
        """Nothing counts the uses of these, so one that has a limit is left out."""
        limits = account.limits | reading.power
        mythic = any("mythic" in each.get("traits", ()) for each in reading.gifts)
        if limits != ({"uses": 1} if mythic else {}) or account.feature.section != TRAIT:
            _refuse(reading, account.feature.title)
        elif reading.rides_on:
            self._add_riders(account, reading)
        elif reading.effects:
            _refuse(reading, account.feature.text)
        else:
            if any(gift.get("melee") for gift in reading.gifts):
                for other in self._accounts:
                    other.parts += self._kit.part_thrown(other.parts)
            receive(reading.gifts, self._data)
            account.parts.append(account.feature.name)

    def _add_companions(self, account: Account, reading: Reading) -> None:
        for power in reading.beside if account.parts else []:
            moment = "when hit" if power.get("when") == "hit" else "each turn"
            name = f"{account.feature.name} ({moment})"
            self._kit.add("powers", {"name": name, "use": "automatic"} | power)

    def _reach_what_it_holds(self, power: Data, reading: Reading) -> None:
        if "by_user" in reading.whom.get("tags", ()) and not {"range", "area"} & set(power):
            power["range"] = "600 ft"

    def _add_riders(self, account: Account, reading: Reading) -> None:
        name = account.feature.name
        for attack in self._data["attacks"]:
            if attack["name"] in self._parts_of(reading.rides_on) and reading.effects:
                attack.setdefault("on_hit", []).extend(deepcopy(reading.effects))
                account.parts = [attack["name"]]
        for power in reading.beside:
            if self._kit.has_attack(power["effects"][0]["attack"]):
                self._kit.add("powers", {"name": name} | power)

    def _add_attack(self, account: Account, reading: Reading, price: Data) -> None:
        assert reading.attack is not None
        name, variants = account.feature.name, reading.attack.pop("variants", {})
        attack: Data = {"name": name, "description": account.feature.text} | reading.attack
        if riders := attack.pop("on_hit", []) + reading.effects:
            attack["on_hit"] = riders
        for quality in qualities_of(account.feature):
            tag(attack, quality)
        price.pop("concentration", None)
        merge(
            price,
            {key: reading.power[key] for key in ("tags", "when", "needs") if key in reading.power},
        )
        if not {"damage", "on_hit"} & set(attack):
            return
        if price:
            tag(attack, "by_power")
        forms = [attack]
        if "thrown" in variants and "range" in attack:
            forms.append(_without(attack, "reach") | {"name": f"{name} (thrown)"})
            forms[-1]["damage"] = variants["thrown"]
            del attack["range"]
        if "two hands" in variants and re.search("shield|bouclier", self._block.armour.lower()):
            account.missing.append(Message("(In two hands, since it holds a shield.)"))
        elif "two hands" in variants:
            forms.append(_without(attack, "range") | {"name": f"{name} (two hands)"})
            forms[-1]["damage"] = variants["two hands"]
        if "grapple" in variants:
            grip = {"inflict": "grappled", "dc": int(variants["grapple"])}
            forms.append(
                _without(attack, "damage") | {"name": f"{name} (grapple)", "on_hit": [grip]}
            )
        for form in forms:
            part = self._kit.add("attacks", form)
            if price:
                power = {"name": f"{part} attack"} | price | {"effects": [{"attack": part}]}
                part = self._kit.add("powers", power)
            account.parts.append(part)
        if price:
            self._kit.share_limits(account.parts, name)

    def _parts_of(self, name: str) -> list[str]:
        for account in sorted(self._accounts, key=lambda each: each.feature.section == TRAIT):
            if account.feature.name == name and account.feature.section not in (LEGENDARY, LAIR):
                return account.parts
        return []

    def _borrow(self, account: Account, reading: Reading) -> None:
        """A feature that makes one of the attacks, uses another feature or casts a spell."""
        if reading.options[0].kind == "feature" and any("save" in e for e in reading.effects):
            account.doubts.append(Message("(Its save may need a hit, or have other targets.)"))
            return
        account.note(reading)
        price = self._price(account, reading)
        if price is None and reading.options[0].kind != "spell":
            return
        price = dict(account.limits) if price is None else price
        at, effects = reading.options_at, reading.effects
        made: list[tuple[str, str, Data]] = []
        for option in reading.options:
            if option.kind == "special":
                made.append(
                    ("powers", option.name.title(), {"effects": [{"special": option.name}]})
                )
            elif option.kind == "own attack":
                made += self._with_other_riders(option.name, reading)
                effects = []
            elif option.kind == "feature":
                parts = self._parts_of(option.name)
                account.missing += [] if parts else [Message("{name}.", name=option.name)]
                for part in parts:
                    if (source := self._copy_of(part, price)) is not None:
                        made.append(("powers", part, source))
                    else:
                        account.missing.append(Message("{part}.", part=part))
            else:
                made += [("spells", *each) for each in self._grimoire.cast(account, option, price)]
        for kind, part, source in made:
            name = account.feature.name
            entry: Data = {"name": name if len(made) == 1 else f"{name}: {part}"} | source
            merge(entry, price)
            merge(entry, _without(reading.power, *_PRICES, "provisos", "aura"))
            if effects:
                own = self._grimoire.effects_of(entry) if kind == "spells" else entry["effects"]
                entry["effects"] = deepcopy(effects[:at] + own + effects[at:])
            account.parts.append(self._kit.add(kind, entry))
        self._kit.share_limits(account.parts, account.feature.name)
        self._add_companions(account, reading)

    def _with_other_riders(self, name: str, reading: Reading) -> list[tuple[str, str, Data]]:
        """An attack on a creature that it holds, with this feature's effects on a hit."""
        requirements = reading.power.pop("provisos")
        for attack in self._data["attacks"]:
            if attack["name"] == name and reading.effects:
                own = _without(attack, "description", "tags") | {"on_hit": reading.effects}
                return [("powers", name, {"effects": [{"attack": own} | requirements]})]
        return []

    def _copy_of(self, part: str, price: Data) -> Data | None:
        """It draws on the same uses or recharge as the original."""
        if self._kit.has_attack(part):
            return {"effects": [{"attack": part}]}
        power = next((each for each in self._data["powers"] if each["name"] == part), None)
        if power is None or not self._kit.lend_limits(power, part, price):
            return None
        return _without(power, "use", "points", "name", "description")

    def _multiattack(self, account: Account) -> None:
        heads = re.search(rf"@ has ({COUNT}) heads", " ".join(each.text for each in self._accounts))
        count = count_of(heads[1]) if heads else 1
        reader = Multiattack(self._around.names, self._swing, count, self._form)
        reader.read(account.sentences)
        account.missing += reader.missing
        account.doubts += reader.doubts + [account.feature.title] * bool(account.limits)
        routines = [each for each in reader.routines if len(each) > 1]
        if routines and not account.doubts:
            account.parts = ["multiattack"]
            self._kit.add_routines(routines)

    def _swing(self, option: Option) -> Swing:
        if option.kind == "attacks":
            key = {"melee": "reach", "ranged": "range"}.get(option.name, "to_hit")
            usable = [
                each for each in self._data["attacks"] if "by_power" not in each.get("tags", ())
            ]
            return tuple(each["name"] for each in usable if key in each)
        if option.kind != "feature":
            return self._grimoire.names_for(option)
        if fold(option.name) in ("spellcasting", "incantation"):
            return self._grimoire.names_for(Option("any spell", ""))
        return tuple(part for part in self._parts_of(option.name) if self._kit.has(part))


def _without(table: Data, *keys: str) -> Data:
    return {key: deepcopy(value) for key, value in table.items() if key not in keys}


def _with_chosen_type(text: str, block: StatBlock) -> str:
    """Where a trait leaves a type of damage to the game master, it is the first that it names."""
    found = re.search(r"damage of the type chosen for the ([\w ]{1,40}) trait", text, re.IGNORECASE)
    for trait in block.features if found else []:
        kind = re.search(rf"\b{TYPE}\b", trait.text.lower())
        if found and kind and fold(trait.name) == fold(found[1]):
            warning = Message("{name} is taken as {kind}", name=trait.name, kind=kind[0])
            block.warnings += [] if warning in block.warnings else [warning]
            return text.replace(found[0], f"{kind[0]} damage")
    return text


def _is_aimed(reading: Reading) -> bool:
    """Whether the text says whom it affects, or it needs nobody."""
    if {"range", "area", "target", "when"} & set(reading.power) or "tags" in reading.whom:
        return True
    return all(is_a_move(each) or each.get("on_self") for each in reading.effects)


def _only_hinders(effect: Data) -> bool:
    """It has no save, damage or condition, by which the engine would know whom it is for."""
    penalties = re.search(r"disadvantage|-\d", str(effect.get("modifiers", "")))
    return bool(penalties or {"push", "pull"} & set(effect) or effect.get("special") in HINDRANCES)


def _refuse(reading: Reading, why: str) -> None:
    reading.printed = why
    reading.doubt()
    reading.effects, reading.beside, reading.gifts = [], [], []


def _make_aura(reading: Reading, is_trait: bool) -> None:
    """Effects for whoever starts a turn in the area."""
    lingers = reading.power.pop("lingers", None)
    if not reading.effects:
        return
    if is_trait:
        reading.power |= {"use": "automatic", "when": "turn_start"}
        reading.missing.append(Message("(It starts with its first turn.)"))
    lasts = {"follows": True, "rounds": 1} if is_trait else {"rounds": lingers}
    reading.effects = [{"zone": reading.effects, "when": "turn_start"} | lasts]
    if not (is_trait or lingers):
        _refuse(reading, Message("(It does not say how long it lasts.)"))
