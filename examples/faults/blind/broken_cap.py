"""Momentum, for SRD 5.2: each melee hit adds 2 to a hero's later melee damage, up to 6."""

from estoc.rules.d20.plugins import AttackView, Extension

DAMAGE_PER_HIT = 2
MOST_HITS = 3


def register(rules: Extension) -> None:
    rules.add_counter("hits_landed")
    rules.add_attack_rule(
        "momentum",
        applies=lambda attack: attack.melee and not attack.attacker.is_npc,
        damage=lambda attack: DAMAGE_PER_HIT * attack.attacker.counter("hits_landed"),
        after=count_hit,
    )


def count_hit(attack: AttackView) -> None:
    # The planted fault: the cap should be tested on the attacker.
    if attack.hit and attack.target.counter("hits_landed") < MOST_HITS:
        attack.attacker.set_counter("hits_landed", attack.attacker.counter("hits_landed") + 1)
