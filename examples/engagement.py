"""Engagement, from Cardenveil's later revision, as a plug-in.

    estoc simulate duel --plugin examples/engagement.py

A melee attack may add its modifier twice, at disadvantage. It leaves the attacker Exposé, unless
the weapon has Finesse.
"""

from estoc.rules.cardenveil.plugins import AttackView, Extension


def register(rules: Extension) -> None:
    rules.add_attack_rule(
        "engagement",
        french="Engagement",
        optional=True,
        applies=lambda attack: attack.melee,
        advantage=-1,
        bonus=lambda attack: attack.modifier,
        after=open_guard,
    )


def open_guard(attack: AttackView) -> None:
    if not attack.has_property("finesse"):
        attack.attacker.inflict("exposed")
