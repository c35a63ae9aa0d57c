"""Cardenveil as the kernel sees it. Importing this registers every rule."""

from __future__ import annotations

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.powers import ALLY, ENEMY, SELF
from ..kernel.rating import Rating
from ..kernel.ruleset import Portrait
from ..kernel.state.bits import bit, count_bits, nth_bit
from ..kernel.state.catalog import EffectKind, RulingValue
from ..kernel.state.common import (
    ACTIONS,
    BONUS_ACTIONS,
    FREE,
    INITIATIVE,
    LEGENDARY_POOL,
    MOVED,
    PASS,
    REACTIONS,
)
from ..kernel.state.effects import Duration
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.resources import is_marked
from ..kernel.state.scenario import Creature
from ..kernel.state.secrets import is_secret_from
from .attacks.arms import at_hand, attack_stat, melee_reach
from .attacks.damage_types import is_elemental
from .attacks.weapons import RANGED
from .attacks.wounds import DEADLY_FATIGUE
from .book import CONTROL_ZONE, FATIGUE, HAND, HELPING_RANGE, MOVES, PLAYED, RUPTURES
from .cards.ability_data import (
    AS_LAIR_ACTION,
    AS_LEGENDARY_REACTION,
    AS_REACTION,
    AS_SCRIPT,
    WHEN_HITTING,
    Ability,
)
from .cards.aside import CRYSTALS, STORED, aside, row_length
from .cards.deck import best_worth, redraw_hands
from .characters.appraisal import rating_with
from .characters.character import Character, character
from .characters.stats import FORCE
from .conditions.afflictions import afflict, condition
from .conditions.kinds import CANNOT_ACT, NO_DEFENCES, OPEN_IN_MELEE, OPEN_TO_ATTACKS
from .context import Context
from .corrections import correct_hp, imposable
from .features import Feature, hooks_of
from .outcomes.outcome import DAMAGES, ON_GROUND, Rolled, within
from .outcomes.zone import ZONE
from .plugins import Extension
from .reactions.opportunity import threat_range
from .round.actions import Action
from .round.economy import extra_reactions, movement_left, speed
from .round.windows import FAILED_SAVE, WINDOW_NAMES
from .tokens.pools import all_left, size_pools


def _lent_features(actors: list[Character]) -> list[tuple[Character | None, Feature]]:
    """Those that abilities lay on others, or with their user if they fall on nobody else."""
    lent: list[tuple[Character | None, Feature]] = []
    for actor in actors:
        for ability in actor.abilities:
            for outcome in within(ability.outcomes):
                for feature in outcome.features:
                    is_own = outcome.on_self or ability.target == SELF
                    lent.append((actor if is_own else None, feature))
    return lent


class Cardenveil(Context):
    def __init__(
        self,
        extension: Extension,
        rulings: dict[str, RulingValue],
        combinations: list[Ability],
        elements: list[tuple[int, list[int]]],
    ) -> None:
        catalog, idle = extension.catalog, Action(PASS.rule, FREE, [])
        actions = vec[Action](
            [verb if isinstance(verb, Action) else idle for verb in catalog.verbs]
        )
        super().__init__(catalog, actions, rulings, combinations, elements)
        self._style_names = extension.style_names

    def prepare(self, actors: list[Creature]) -> None:
        effect_names = [kind.rule.name for kind in self.catalog.effect_kinds.values()]
        features = cast("list[Feature]", self.catalog.features)
        for ability in self.combinations:
            self._index_ability(ability)
        lent = _lent_features(cast("list[Character]", actors))
        for actor in cast("list[Character]", actors):
            own = [each for each in features if each.belongs_to(actor)]
            for bundle in actor.bundles:
                own += bundle.features
            own += [each for lender, each in lent if lender is None or lender is actor]
            actor.on = hooks_of(tuple(own))
            self._index_sheet(actor)
            size_pools(actor, self.ruled)
            weapons = range(len(actor.weapons))
            actor.ratings = [rating_with(actor, index, self.ruled.melee_reach) for index in weapons]
            actor.rating = actor.ratings[0]
            actor.effect_names, actor.style_names = effect_names, self._style_names
            self._index_actions(actor)

    def threat_range(self, fight: Fight, enemy: Creature, mover: Creature) -> i64:
        return threat_range(fight, cast(Character, enemy), cast(Character, mover))

    def gait(self, fight: Fight, mover: Creature) -> i64:
        return cast(Character, mover).gait

    def striking_range(self, fight: Fight, creature: Creature) -> i64:
        sheet = cast(Character, creature)
        weapon = sheet.weapons[nth_bit(at_hand(fight, sheet))]
        return weapon.range if weapon.has(RANGED) else melee_reach(fight, weapon)

    def appraise(self, fight: Fight, creature: Creature) -> Rating:
        sheet = cast(Character, creature)
        return sheet.ratings[nth_bit(at_hand(fight, sheet))]

    def raising_range(self, fight: Fight, creature: Creature) -> i64:
        ready = fight.get(creature, ACTIONS) + fight.get(creature, BONUS_ACTIONS) > 0
        return HELPING_RANGE if ready else 0

    def zone_damage(self, fight: Fight, zone: Effect, creature: Creature) -> float:
        if zone.kind is not ZONE:
            return 0.0
        ability, maker = self.owners[zone.value], character(fight, zone.source)
        if ability.target == ENEMY and fight.are_allies(maker, creature):
            return 0.0
        return self.outcomes[zone.value].mean_harm(maker, ability)

    def portray(self, fight: Fight, creature: Creature, viewer: i64, portrait: Portrait) -> None:
        sheet = cast(Character, creature)
        weapon = sheet.weapons[nth_bit(at_hand(fight, sheet))]
        modifier = sheet.modifier(attack_stat(sheet, weapon)) + weapon.bonus
        portrait.damage = float(weapon.sides + 1) / 2.0 + float(modifier)
        armour = max(0, min(sheet.breastplate, sheet.modifier(FORCE))) + sheet.natural_armour
        portrait.defence = 0.0 if fight.has_trait(sheet, NO_DEFENCES) else float(armour)
        portrait.reach = weapon.range if weapon.has(RANGED) else melee_reach(fight, weapon)
        portrait.movement = movement_left(fight, sheet)
        portrait.main_actions = fight.get(sheet, ACTIONS)
        portrait.minor_actions = fight.get(sheet, BONUS_ACTIONS)
        portrait.reactions = fight.get(sheet, REACTIONS) + extra_reactions(fight, sheet)
        if fight.is_present(sheet) and not fight.is_known(sheet, viewer):  # it acts unseen
            portrait.movement = speed(fight, sheet)
            portrait.main_actions = portrait.minor_actions = portrait.reactions = 1
        portrait.special_actions = fight.get(sheet, LEGENDARY_POOL)
        hand, crystals = fight.get(sheet, HAND), aside(fight, sheet, CRYSTALS)
        hand |= aside(fight, sheet, STORED)
        if hand | crystals == 0 or not sheet.sees_cards or is_secret_from(fight, sheet, viewer):
            cards = 2 * (count_bits(hand) + row_length(crystals))
        else:
            cards = best_worth(sheet, hand, crystals)
        portrait.reserves = float(cards) / 13.0 + float(fight.get(sheet, RUPTURES)) / 3.0
        portrait.reserves += float(all_left(fight, sheet)) / 20.0
        portrait.wear = float(fight.get(sheet, FATIGUE)) / float(DEADLY_FATIGUE)
        portrait.initiative = (
            fight.get(sheet, INITIATIVE) if sheet.is_npc else 10 + sheet.initiative_bonus
        )
        portrait.has_played = is_marked(fight, sheet, PLAYED)
        portrait.disabled = fight.has_trait(sheet, CANNOT_ACT)
        portrait.exposed = fight.has_trait(sheet, OPEN_TO_ATTACKS | OPEN_IN_MELEE)

    def redraw_secrets(self, fight: Fight, viewer: i64, generator: vec[i64]) -> None:
        redraw_hands(fight, viewer, generator)
        for creature in fight.creatures:
            if fight.is_present(creature) and not fight.is_known(creature, viewer):
                fight.set(creature, MOVED, 0)
                fight.set(creature, MOVES, 0)

    def correct_hp(self, fight: Fight, creature: Creature, hp: i64) -> None:
        correct_hp(fight, cast(Character, creature), hp)

    def imposable(self) -> list[EffectKind]:
        return imposable(self.catalog)

    def impose(
        self, fight: Fight, kind: EffectKind, source: Creature, target: Creature, lasts: Duration
    ) -> None:
        holder = cast(Character, target)
        afflict(fight, holder, condition(fight, kind, source, holder), lasts)

    def _index_actions(self, actor: Character) -> None:
        known: list[list[Action]] = [[] for _ in WINDOW_NAMES]
        actor.cues = vec[i64]([0] * len(WINDOW_NAMES))
        for action in self.actions:
            for window in action.windows:
                if action.known_to(actor, window) and action.is_ruled_in(self.ruled, window):
                    known[window].append(action)
                    actor.windows |= bit(window)
                    actor.cues[window] = actor.cues[window] | action.cues
        actor.actions = [vec[Action](actions) for actions in known]
        if known[FAILED_SAVE]:
            self.coordinators.append(actor)

    def _index_sheet(self, sheet: Character) -> None:
        sheet.is_seasoned = len(sheet.masteries) > 0
        for index, weapon in enumerate(sheet.weapons):
            sheet.is_seasoned = sheet.is_seasoned or weapon.perfection > 0
            sheet.natural_weapons |= bit(index) & ~sheet.withheld if weapon.natural else 0
            sheet.conjured_weapons |= bit(index) if weapon.conjured else 0
            sheet.ranged_weapons |= bit(index) if weapon.has(RANGED) else 0
            sheet.shields |= bit(index) if weapon.shield is not None else 0
            sheet.long_weapons |= bit(index) if weapon.reach > CONTROL_ZONE else 0
        has_lair = False
        for ability in sheet.abilities:
            self._index_ability(ability)
            sheet.plays_cards = sheet.plays_cards or ability.suit >= 0 or ability.feeds
            sheet.has_scripts = sheet.has_scripts or ability.use == AS_SCRIPT
            reacts = ability.use == AS_REACTION or ability.use == AS_LEGENDARY_REACTION
            sheet.has_reaction_abilities = sheet.has_reaction_abilities or reacts
            follows = reacts and ability.trigger >= WHEN_HITTING
            sheet.follows_attacks = sheet.follows_attacks or follows
            has_lair = has_lair or ability.use == AS_LAIR_ACTION
        self.has_scripts = self.has_scripts or sheet.has_scripts
        if len(sheet.on.die_cast.always) > 0:
            self.meddlers.append(sheet)
        on = sheet.on
        if len(on.saw_move.always) + len(on.saw_cast.always) + len(on.saw_fall.always) > 0:
            self.witnesses.append(sheet)
        if has_lair or sheet.legendary_actions or sheet.ruptures:
            self.bosses.append(sheet)

    def _index_ability(self, ability: Ability) -> None:
        for outcome in within(ability.outcomes):
            if outcome.serial < 0:
                outcome.serial = len(self.outcomes)
                self.outcomes.append(outcome)
                self.owners.append(ability)
        for outcome in ability.outcomes:
            ability.sets_dc = ability.sets_dc or ability.save is not None or outcome.sets_dc()
            if not outcome.on_self and ability.target != ALLY and ability.target != SELF:
                ability.hostile = ability.hostile or outcome.hostile()
            if outcome.nature & DAMAGES and not outcome.on_self and ability.element < 0:
                damage_type = cast(Rolled, outcome).damage_type
                ability.element = damage_type if is_elemental(damage_type) else -1
        ability.marks_ground = ability.nature & ON_GROUND != 0 or ability.element >= 0
