"""The warning that goes beside any figure about a scenario that leaves something out."""

from ..rules import Scenario, not_simulated
from ..rules.files.french_errors import error_text
from ..rules.files.gaps import assumed
from ..rules.language import tr
from ..rules.naming import names_of


def warning_lines(scenario: Scenario) -> list[str]:
    """Empty if nothing is left out and nothing was assumed."""
    local, names = names_of(scenario), dict[str, dict[str, None]]()
    for gap in not_simulated(scenario):
        is_whole = not gap["missing"] or gap["missing"].startswith("all of it")
        name = local.thing(gap["name"])
        name += "" if is_whole else tr(" (in part)", " (en partie)")
        names.setdefault(gap["creature"], {})[name] = None
    lines = []
    if names:
        lines.append(
            tr(
                "Warning: these figures leave out what is not simulated.",
                "Attention : ces chiffres ignorent ce qui n'est pas simulé.",
            )
        )
        alike: dict[tuple[bool, str], list[str]] = {}
        for owner, each in names.items():
            alike.setdefault((not owner, ", ".join(each)), []).append(local.creature(owner))
        lines += [_line(", ".join(owners), text) for (_, text), owners in alike.items()]
    if remarks := assumed(scenario):
        lines.append(tr("Assumed on import:", "Supposé à l'import :"))
        lines += [_line(remark["creature"], error_text(remark["text"])) for remark in remarks]
    return lines + _unkillable_lines(scenario)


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
            "Rien ici ne peut tuer {who} : tant qu'un ennemi se relèvera, rien n'est gagné.",
            who=", ".join(who),
        )
        + (
            tr(" It takes {types} damage.", " Il faut : {types}.", types=_either(types))
            if types
            else ""
        )
        for types, who in found.items()
    ]


def _either(words: tuple[str, ...]) -> str:
    return tr(" or ", " ou ").join(words)


def _line(owner: str, text: str) -> str:
    return (
        tr("  {owner}: {text}", "  {owner} : {text}", owner=owner, text=text)
        if owner
        else f"  {text}"
    )
