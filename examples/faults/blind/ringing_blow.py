"""Two Cardenveil manoeuvres for strong heroes: a stun, once on each enemy, and a breather."""

from estoc.rules.cardenveil.plugins import CreatureView, Extension

LEAST_STRENGTH_MODIFIER = 3


def register(rules: Extension) -> None:
    rules.add_counter("rung")
    rules.add_counter("breath_caught")
    rules.add_action(
        "ringing_blow",
        cost="bonus_action",
        target="enemy",
        applies=lambda actor, target: is_strong_hero(actor) and not target.counter("rung"),
        effect=ring,
    )
    rules.add_action(
        "catch_breath",
        cost="bonus_action",
        target="self",
        applies=lambda actor, _: is_strong_hero(actor) and not actor.counter("breath_caught"),
        effect=catch_breath,
    )


def is_strong_hero(creature: CreatureView) -> bool:
    return not creature.is_npc and creature.modifier("strength") >= LEAST_STRENGTH_MODIFIER


def ring(actor: CreatureView, target: CreatureView) -> None:
    target.inflict("stunned")
    # The planted fault: the mark belongs on the target.
    actor.set_counter("rung", 1)


def catch_breath(actor: CreatureView, _: CreatureView) -> None:
    actor.heal(actor.roll(1, 6))
    actor.set_counter("breath_caught", 1)
