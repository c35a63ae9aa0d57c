"""The warning that goes beside any figure about a scenario that leaves something out."""

from ..rules import Scenario, not_simulated
from ..rules.files.french_errors import error_text
from ..rules.files.gaps import assumed
from ..rules.language import tr


def warning_lines(scenario: Scenario) -> list[str]:
    """Empty if nothing is left out and nothing was assumed."""
    names: dict[str, dict[str, None]] = {}
    for gap in not_simulated(scenario):
        is_whole = not gap["missing"] or gap["missing"].startswith("all of it")
        name = gap["name"] + ("" if is_whole else tr(" (in part)", " (en partie)"))
        names.setdefault(gap["creature"], {})[name] = None
    lines = []
    if names:
        lines.append(
            tr(
                "Warning: these figures leave out what is not simulated.",
                "Attention : ces chiffres ignorent ce qui n'est pas simulé.",
            )
        )
        lines += [_line(owner, ", ".join(each)) for owner, each in names.items()]
    if remarks := assumed(scenario):
        lines.append(tr("Assumed on import:", "Supposé à l'import :"))
        lines += [_line(remark["creature"], error_text(remark["text"])) for remark in remarks]
    return lines


def _line(owner: str, text: str) -> str:
    return (
        tr("  {owner}: {text}", "  {owner} : {text}", owner=owner, text=text)
        if owner
        else f"  {text}"
    )
