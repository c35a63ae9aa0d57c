"""Character sheets."""

from __future__ import annotations

from functools import partial

from ...kernel.state.catalog import Catalog
from ...kernel.state.common import CONTROLLED
from ...kernel.state.scenario import Creature
from ...language import Message
from ...loading.content import used_at
from ...loading.data.names import Names, fold, spellings
from ...loading.data.nodes import Node
from ...loading.data.values import flag, whole
from ...loading.days.renewing import read_renewals
from ...loading.errors import shown
from ...loading.scenario.board import Board
from ...loading.scenario.cast import Cast, Sides
from ..attacks.damage_types import ARCANE
from ..attacks.properties import BULWARK
from ..attacks.weapons import MAX_WEAPONS
from ..cards import ability_data as data
from ..cards.ability_data import Ability
from ..cards.aside import make_room
from ..cards.deck import MAX_HAND
from ..characters.bundles import Bundle
from ..characters.character import Affliction, Character
from ..characters.modifiers import Credited
from ..conditions.kinds import INSTANT, NEEDS_SOURCE, TIED_TO_SOURCE, lasting
from ..features import Trait
from ..races.innate import INNATE, find_innate
from .abilities import LEGENDARY, read_ability, use_of
from .bundles import Bundled, BundleEntry, read_bundles
from .campaign import read_masteries
from .equipment import read_weapon, require_strength, wear
from .flaws import innate_rules
from .modifiers import read_modifiers
from .power_schema import AbilityEntry
from .schema import MAX_PLAYER_SCORE, AfflictionEntry, CharacterEntry, StatsEntry
from .tokens import read_tokens
from .totems import by_suit, check_charges
from .vocabulary import DAMAGE_TYPE, SKILL, card, conditions, npc_reactions
from .written import Owner, hexed_stat

MAX_CONDITIONS = 16
_NPC_USES = (*LEGENDARY, data.AS_LAIR_ACTION, data.AS_SCRIPT)
_FOR_NPCS = Message("only applies to an NPC; add `npc: true`")


class Sheets:
    """Builds the characters of one scenario."""

    def __init__(self, catalog: Catalog, board: Board, sides: Sides, deck: int) -> None:
        self._deck = deck
        self.conditions = conditions(catalog)
        self.cast = Cast(board, sides, self._character)
        self._catalog = catalog
        self._gm = sides.gm
        self._dealt: dict[int, str] = {}
        self.cast.enlist(CharacterEntry)
        for character, entry in self.cast.members:
            if len(entry.conditions) > MAX_CONDITIONS:
                raise entry.error(
                    "conditions", "the limit is {limit} conditions", limit=MAX_CONDITIONS
                )
            character.afflictions = [self._affliction(character, each) for each in entry.conditions]

    def _character(self, entry: CharacterEntry, name: str, side: int) -> Character:
        is_npc = side == self._gm if entry.npc is None else entry.npc
        bundles = read_bundles(entry, self._catalog)
        arms = [*entry.weapons, *(node for each in bundles for node in each.entry.weapons)]
        if len(arms) >= MAX_WEAPONS:
            raise entry.error(
                "weapons", "a creature carries at most {limit} weapons", limit=MAX_WEAPONS - 1
            )
        weapons = [read_weapon(node) for node in arms]
        character = Character(name, side, is_npc, _scores(entry, is_npc), weapons, [])
        for node, weapon in zip(arms, weapons, strict=True):
            if weapon.has(BULWARK):
                require_strength(character, node, "a shield")
        for node in entry.skills:
            character.trained |= 1 << node.read(SKILL.find).index
        if entry.skill_bonuses:
            character.written_skills = {
                node.holding(skill).read(SKILL.find).index: node.read(whole(-30, 30), skill)
                for skill, node in entry.skill_bonuses.table("`skill_bonuses`").items()
            }
        if entry.gear:
            wear(character, entry.gear)
        _override(character, entry)
        _set_defences(character, entry)
        self._set_npc_profile(character, entry)
        if entry.traits:
            character.traits = self._traits(entry.traits)
        for each in bundles:
            with used_at(entry.node):
                self._take_on(character, each)
        character.abilities = self._abilities(character, entry, bundles)
        character.counters = [f"used:{ability.name}" for ability in character.abilities]
        _place_counters(character)
        read_tokens(character, entry.tokens)
        for each in bundles:
            _endow(character, each, {key for key in entry.node.value if entry.gives(key)})
        if entry.masteries:
            character.masteries = read_masteries(entry.masteries)
        character.renewals = read_renewals(entry.renews, [it.name for it in character.abilities])
        if entry.gives("cards"):
            character.starting_cards = self._deal(character, entry)
        return character

    def _take_on(self, character: Character, bundled: Bundled) -> None:
        """All of a race, a totem or a flaw but its weapons and abilities."""
        bundle, entry = bundled
        character.bundles.append(bundle)
        for node in entry.skills:
            character.trained |= 1 << node.read(SKILL.find).index
        if entry.traits:
            character.traits = self._traits(entry.traits) | character.traits
        credit = Credited(bundle.rule)
        credit.which = _set_defences(character, entry)
        bundle.features += [credit] if credit.which else []
        owner = Owner(self._catalog, self.conditions)
        for node in entry.modifiers:
            bundle.features += read_modifiers(node, bundle.rule, owner)

    def _traits(self, node: Node) -> dict[str, int]:
        """A mapping, or a list in which a flag needs only its name."""
        known = [each for each in self._catalog.features if isinstance(each, Trait)]
        names = Names("trait", [(each, spellings(each.rule)) for each in known])
        traits = {}
        for item in node.value if isinstance(node.value, list) else [node]:
            named = isinstance(item.value, dict)
            for name, value in item.value.items() if named else [(item.value, item.holding(True))]:
                trait = value.holding(name).read(names.find)
                reader = whole(-trait.most, trait.most) if trait.most else flag
                traits[trait.rule.id] = int(value.read(reader, trait.rule.id))
        return {id: value for id, value in traits.items() if value}

    def _set_npc_profile(self, character: Character, entry: CharacterEntry) -> None:
        if not character.is_npc:
            entry.refuse(
                "initiative",
                "is a fixed total, and {for_npcs} or see initiative_bonus",
                for_npcs=_FOR_NPCS,
            )
            for key in ("legendary_actions", "ruptures"):
                if getattr(entry, key):
                    entry.refuse(key, _FOR_NPCS)
        character.fixed_initiative = entry.initiative
        character.legendary_actions, character.ruptures = entry.legendary_actions, entry.ruptures
        if entry.bonus_action is not None:
            character.has_bonus_action = entry.bonus_action
        if entry.reactions:
            known = npc_reactions(self._catalog)
            character.reactions = list(dict.fromkeys(n.read(known.find) for n in entry.reactions))

    def _abilities(
        self, character: Character, sheet: CharacterEntry, bundles: list[Bundled]
    ) -> list[Ability]:
        written: list[tuple[Node, Bundle | None, str]] = [
            *((node, None, "ability") for node in sheet.abilities),
            *((node, None, "consumable") for node in sheet.consumables),
            *((node, it.bundle, "ability") for it in bundles for node in it.entry.abilities),
            *((node, it.bundle, "trigger") for it in bundles for node in it.triggers()),
        ]
        nodes = [(each, giver, slot) for node, giver, slot in written for each in by_suit(node)]
        if len(nodes) > data.MAX_ABILITIES:
            raise sheet.error(
                "abilities", "the limit is {limit} abilities", limit=data.MAX_ABILITIES
            )
        owner = Owner(
            self._catalog, self.conditions, character.weapons, partial(self._summon, character.side)
        )
        owner.modify = read_modifiers
        abilities: dict[str, Ability] = {}
        for node, giver, slot in nodes:
            entry = AbilityEntry.read(node)
            use = use_of(entry, slot == "trigger")
            if slot == "consumable":
                if entry.gives("use") and use != data.AS_CONSUMABLE:
                    raise node.error(
                        "{name} is no consumable: list it under `abilities`", name=entry.name
                    )
                use = data.AS_CONSUMABLE
            if fold(entry.name) in abilities:
                template = "{name} has {other} twice; for more, set its `uses`"
                raise node.error(template, name=sheet.name, other=entry.name)
            if use in _NPC_USES and not character.is_npc:
                template = "{name} {for_npcs} to {other}"
                raise node.error(template, name=entry.name, for_npcs=_FOR_NPCS, other=sheet.name)
            if use in LEGENDARY and entry.points > character.legendary_actions:
                template = "{name} needs {other} to have `legendary_actions: {points}`"
                raise node.error(template, name=entry.name, other=sheet.name, points=entry.points)
            if use in (data.AS_BONUS_ACTION, data.AS_CONSUMABLE) and sheet.bonus_action is None:
                character.has_bonus_action = True
            owner.rule = None if giver is None else giver.rule
            with used_at(node):
                ability = read_ability(entry, use, owner, character.max_hp)
            ability.bundle = giver
            abilities[fold(entry.name)] = ability
        check_charges(list(abilities.values()), sheet.totem or sheet.node)
        return list(abilities.values())

    def _summon(self, side: int, node: Node, count: int) -> list[Creature]:
        table = {"npc": node.holding(True)} | CharacterEntry.normalised(node)
        entry = CharacterEntry.read(node.holding(table))
        if not entry.npc:
            raise entry.error("npc", "a summoned creature is an NPC")
        return list(self.cast.spares(entry, count, side))

    def _deal(self, character: Character, entry: CharacterEntry) -> list[int]:
        if len(entry.cards) > MAX_HAND:
            raise entry.error("cards", "a hand starts with at most {limit} cards", limit=MAX_HAND)
        hand = []
        for node in entry.cards:
            hand.append(node.read(card, "cards"))
            if not self._deck >> hand[-1] & 1:
                raise node.error("this scenario's `deck` has no {node}", node=shown(node.value))
            if hand[-1] in self._dealt:
                holder = self._dealt[hand[-1]]
                template = "{holder} already holds {node}; there is one deck"
                raise node.error(template, holder=holder, node=shown(node.value))
            self._dealt[hand[-1]] = character.name
        return hand

    def _affliction(self, character: Character, node: Node) -> Affliction:
        table = node.value if isinstance(node.value, dict) else {"condition": node}
        entry = AfflictionEntry.read(node.holding(table))
        condition = entry.condition.read(self.conditions.find)
        name = condition.rule.id
        if condition.traits & INSTANT:
            raise node.error("{name} is over at once: nobody starts a fight with it", name=name)
        source = self.cast.one(entry.source, "source") if entry.source else character
        tied = condition.traits & (TIED_TO_SOURCE | CONTROLLED)
        if (tied or lasting(condition).quirks & NEEDS_SOURCE) and source is character:
            raise node.error("{name} needs another creature as its `source`", name=name)
        return Affliction(condition, source, entry.turns, hexed_stat(entry, condition, entry.stat))


def _scores(entry: CharacterEntry, is_npc: bool) -> list[int]:
    stats = StatsEntry.read(entry.stats or entry.node.holding({}))
    scores = {key: getattr(stats, key) for key in ("strength", "agility", "spirit", "social")}
    for key, score in scores.items():
        if score > MAX_PLAYER_SCORE and not is_npc:
            raise stats.error(
                key, "{key}: a player's score is at most 20, not {score}", key=key, score=score
            )
    return list(scores.values())


def _override(character: Character, entry: CharacterEntry) -> None:
    if entry.hp is not None:
        character.max_hp = entry.hp
    if entry.armour is not None:
        character.natural_armour, character.breastplate = entry.armour, 0
    for key in ("speed", "initiative_bonus", "deflection", "miss_threshold"):
        if entry.gives(key):
            setattr(character, key, getattr(entry, key))
    character.starting_fatigue = entry.fatigue


def _endow(character: Character, bundled: Bundled, written: set[str]) -> None:
    """With what a race or a flaw does in code."""
    for rule in innate_rules(bundled.entry.innate):
        if find_innate(character, rule) is None:
            feature = INNATE[rule](rule)
            feature.element = bundled.entry.element
            names = [f"{rule.id}:{name}" for name in feature.counters()]
            feature.place = character.add_counters(names)
            character.innate.append(feature)
            bundled.bundle.features.append(feature)
            feature.fit(character, written)


def _place_counters(character: Character) -> None:
    for toll in (toll for ability in character.abilities for toll in ability.tolls):
        if toll.counter:
            if toll.counter not in character.counters:
                character.counters.append(toll.counter)
            toll.place = character.counters.index(toll.counter)
    if any(ability.blocks for ability in character.abilities):
        make_room(character)


def _set_defences(character: Character, entry: CharacterEntry | BundleEntry) -> int:
    """Returns the set of types that the entry names."""
    named = 0
    for key in ("resistances", "immunities", "vulnerabilities"):
        types = 0
        for node in getattr(entry, key):
            damage_type = node.read(DAMAGE_TYPE.find)
            if damage_type == ARCANE and key != "vulnerabilities":
                raise node.error("nothing resists arcane damage [19]")
            types |= 1 << damage_type
        setattr(character, key, getattr(character, key) | types)
        named |= types
    return named
