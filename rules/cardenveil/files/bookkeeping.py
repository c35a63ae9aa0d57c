"""A Cardenveil fight in progress."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import cast

from ...kernel.state.common import ACTIONS, BONUS_ACTIONS, LEGENDARY_POOL, MOVED, REACTIONS
from ...kernel.state.underway import Underway
from ...loading.data.names import Names, fold, spellings
from ...loading.data.nodes import Node
from ...loading.data.values import MAX_AMOUNT, distance
from ...loading.scenario.bookkeeping import Bookkeeper, Changes, Rank, Spender, counted, unlimited
from ..attacks.properties import LOADING
from ..book import MOVES, RUPTURES, UNLOADED
from ..characters.character import Character
from ..round.economy import speed
from ..tokens.pools import TOKENS, pool_field
from .schema import CharacterEntry

_MOVES_IN_A_ROUND = 2


class CardenveilBookkeeper(Bookkeeper):
    def resources(self, creature: Character) -> Names[Spender]:
        names = Names[Spender]("resource")
        for words, most, field in (
            ("action", 1, ACTIONS),
            ("bonus_action, action bonus", int(creature.has_bonus_action), BONUS_ACTIONS),
            ("reaction", 1, REACTIONS),
            (
                "legendary_actions, legendary_action, actions légendaires",
                creature.legendary_actions,
                LEGENDARY_POOL,
            ),
            ("ruptures, rupture", creature.ruptures, RUPTURES),
        ):
            spelled = words.split(", ")
            names.add(counted(creature, spelled[0], most, (field, -1)), *spelled)
        for stat, rule in enumerate(TOKENS if creature.pools >= 0 else []):
            spender = counted(
                creature, rule.id, creature.tokens[stat], (pool_field(creature, stat), -1)
            )
            names.add(spender, *spellings(rule))
        names.add(partial(self._movement, creature), "movement", "mouvement", "déplacement")
        for index, ability in enumerate(creature.abilities):
            most = ability.uses or int(ability.recharge > 0)
            spender = counted(creature, ability.name, most, (creature.first_counter + index, 1))
            names.add(spender if most else unlimited(ability.name), ability.name)
        for index, weapon in enumerate(creature.weapons):
            if weapon.has(LOADING):
                names.add(counted(creature, weapon.name, 1, (UNLOADED, 1 << index)), weapon.name)
        return names

    def _movement(self, creature: Character, node: Node) -> Changes:
        """All of it, or the distance of each move made."""
        most = speed(self.scratch(), creature)
        if node.value is None:
            return [(MOVED, most), (MOVES, _MOVES_IN_A_ROUND)]
        moves = [move.read(distance(0, MAX_AMOUNT), "movement") for move in node.several()]
        if len(moves) > _MOVES_IN_A_ROUND or sum(moves) > most:
            template = "spent: {name} has {most} m of movement, in two moves"
            raise node.error(template, name=creature.name, most=most)
        return [(MOVED, sum(moves)), (MOVES, sum(map(bool, moves)))]

    def read_wounds(self, creature: Character, entry: CharacterEntry, underway: Underway) -> None:
        if underway.fallen.get(creature.index, (0, False))[0]:
            raise entry.error("current_hp", "current_hp: hit points stop at 0 in Cardenveil")

    def read_order(self, order: Sequence[Rank], underway: Underway, place: Node) -> None:
        """NPCs play first, by initiative; then the players, as they choose."""
        for creature, total, node in order:
            character = cast(Character, creature)
            if total is None or not character.is_npc:
                raise node.error(
                    "order: in Cardenveil it gives each NPC's initiative, as in {Bandit: 14}; "
                    "list under `played` the players who have played"
                )
            character.fixed_initiative = total
        turn = cast("Character | None", underway.turn)
        played = cast("list[Character]", underway.played)
        players_play = any(not cast(Character, each).is_npc for each in underway.reached())
        for character in played:
            if turn is not None and _comes_before(turn, character):
                template = "{name} cannot have played: its turn comes after {other}'s"
                raise place.error(template, name=character.name, other=turn.name)
        for character in cast("list[Character]", self.scenario.creatures):
            waits = character.is_npc and character is not turn and character not in played
            if waits and 0 <= character.arrives <= underway.round:
                if players_play or (turn is not None and _comes_before(character, turn)):
                    played.append(character)

    def after_playing(self, creature: Character) -> Changes:
        return [(ACTIONS, -1)]

    def check_declarable(self, creature: Character, name: Node) -> None:
        for ability in creature.abilities:
            if ability.suit >= 0 and fold(ability.name) == fold(str(name.value)):
                if creature.starting_cards is None:
                    raise name.error(
                        "{name} is paid in cards: give the `cards` that {other} held as it "
                        "declared it",
                        name=ability.name,
                        other=creature.name,
                    )


def _comes_before(first: Character, second: Character) -> bool:
    """Whether that is certain."""
    if first.fixed_initiative is not None and second.fixed_initiative is not None:
        return first.fixed_initiative > second.fixed_initiative
    return first.is_npc and not second.is_npc
