"""The warning that goes beside any figure about a scenario that leaves something out."""

from collections.abc import Callable

from ..rules import Scenario, not_simulated
from ..rules.language import Phrase, tr
from ..rules.loading.gaps import assumed_in_words
from ..rules.naming import names_of
from ..rules.referee.harmless.verdicts import harmless

_REASONS = {
    "no_attack": Phrase("no attack"),
    "bare_hands": Phrase("nothing but bare hands can hurt an enemy"),
    "cannot_hurt": Phrase("no damage gets through an enemy's defences"),
    "walled_off": Phrase("walls shut off every enemy that could be hurt"),
    "too_large": Phrase("too large for every way to the enemy, who need not come near"),
    "cannot_move": Phrase("no speed, and the enemy need not come within range"),
    "out_of_reach": Phrase("nowhere to stand within reach of the enemy, who need not come near"),
}


def warning_lines(scenario: Scenario) -> list[str]:
    """Empty if nothing is left out, nothing was assumed and everyone can fight."""
    local, names = names_of(scenario), dict[str, dict[str, None]]()
    for gap in not_simulated(scenario):
        is_whole = not gap["missing"] or gap["missing"].startswith("all of it")
        name = local.thing(gap["name"])
        name += "" if is_whole else tr(" (in part)")
        names.setdefault(gap["creature"], {})[name] = None
    lines = []
    if names:
        lines.append(tr("Warning: these figures leave out what is not simulated."))
        alike: dict[tuple[bool, str], list[str]] = {}
        for owner, each in names.items():
            alike.setdefault((not owner, ", ".join(each)), []).append(local.creature(owner))
        lines += [_line(", ".join(owners), text) for (_, text), owners in alike.items()]
    if remarks := assumed_in_words(scenario):
        lines.append(tr("Assumed on import:"))
        lines += [_line(owner, text) for owner, text in remarks]
    return lines + _unkillable_lines(scenario) + harmless_lines(harmless(scenario), local.creature)


def harmless_lines(found: list[dict[str, str]], label: Callable[[str], str] = str) -> list[str]:
    alike: dict[str, list[str]] = {}
    for each in found:
        alike.setdefault(each["reason"], []).append(label(each["creature"]))
    heading = tr("Warning: some creatures cannot reach or hurt their enemies.")
    lines = [_line(", ".join(names), _REASONS[reason]()) for reason, names in alike.items()]
    return [heading, *lines] if lines else []


def _unkillable_lines(scenario: Scenario) -> list[str]:
    """Regenerators that nothing in the scenario can finish."""
    names, found = names_of(scenario), dict[tuple[str, ...], list[str]]()
    for creature in scenario.creatures:
        banes = scenario.rules.unkillable(creature, scenario.actors) if creature.rallies else None
        if banes is not None:
            types = tuple(names.rule(bane.id).lower() for bane in banes)
            found.setdefault(types, []).append(names.creature(creature.name))
    return [
        tr(
            "Nothing here can kill {who}: a fight is not won while a regenerator will get up.",
            who=", ".join(who),
        )
        + (tr(" It takes {types} damage.", types=tr(" or ").join(types)) if types else "")
        for types, who in found.items()
    ]


def _line(owner: str, text: str) -> str:
    return tr("  {owner}: {text}", owner=owner, text=text) if owner else f"  {text}"
