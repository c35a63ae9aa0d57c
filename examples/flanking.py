"""Flanking, a house rule for SRD 5.2, as a plug-in.

    estoc simulate srd52-ogres --plugin examples/flanking.py

A melee attack has advantage when the attacker and an ally that can act stand next to the target,
on opposite sides or opposite corners of its space. A large creature needs one of its cells there.
"""

from estoc.rules.plugins import AttackView, CreatureView, Extension


def register(rules: Extension) -> None:
    rules.add_attack_rule("flanking", french="Prise en tenaille", applies=flanks, advantage=1)


def flanks(attack: AttackView) -> bool:
    attacker, target = attack.attacker, attack.target
    if not attack.melee or attacker.distance(target) != 1:
        return False
    opposite = {(-across, -down) for across, down in sides(attacker, target)}
    return any(
        ally.distance(target) == 1
        and opposite & sides(ally, target)
        and ally.can_act
        and ally.sees(target)
        for ally in attacker.allies
    )


def sides(creature: CreatureView, target: CreatureView) -> set[tuple[int, int]]:
    """Those that it touches: (-1, 0) is the target's left side, (1, 1) its lower right corner."""
    across, down = (
        {
            (cell >= edge + target.size) - (cell < edge)
            for cell in range(start, start + creature.size)
        }
        for start, edge in zip(creature.at, target.at, strict=True)
    )
    return {(x, y) for x in across for y in down} - {(0, 0)}
