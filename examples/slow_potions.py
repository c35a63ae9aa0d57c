"""A potion takes an action: a house rule for Cardenveil, as a plug-in.

    estoc simulate dragon-lair --plugin examples/slow_potions.py

By the book any consumable takes a Bonus Action. Flasks, oils and the like still do.
"""

from estoc.rules.plugins import CreatureView, Extension

POTIONS = ("potion", "draught", "elixir", "élixir")


def register(rules: Extension) -> None:
    rules.add_cost_rule(
        "slow_potions",
        french="Potions lentes",
        action="consumable",
        applies=is_potion,
        cost="action",
    )


def is_potion(_: CreatureView, name: str) -> bool:
    return any(word in name.lower() for word in POTIONS)
