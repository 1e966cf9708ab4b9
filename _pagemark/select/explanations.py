"""Why each run was kept or dropped, for diagnostics."""

from __future__ import annotations

from collections.abc import Iterator

from ..dom.nodes import names
from ..results import BlockVerdict
from .features import text_clues
from .rules import Choice

_MERE_SYNTAX = names("<div class data id role style")


def verdicts(choice: Choice) -> Iterator[BlockVerdict]:
    for id, (run, score, kept) in enumerate(zip(choice.runs, choice.scores, choice.keep)):
        yield BlockVerdict(id, run.tag, run.text, round(score, 3), kept, (*_explain(choice, id),))


def _explain(choice: Choice, number: int) -> Iterator[str]:
    """Name the rule that decided, or the strongest evidence for the run's fate."""
    if number in choice.reasons:
        yield choice.reasons[number]
        return
    evidence, run, kept = choice.evidence, choice.runs[number], choice.keep[number]
    yield f"its score {'reaches' if kept else 'is under'} {choice.threshold:.2f}"
    on_path, in_text = evidence.lexicon
    for label, clues, weights in (
        ("the markup around it", choice.paths[number].clues - _MERE_SYNTAX, on_path),
        ("its text", {*filter(str.isalpha, text_clues(run))}, in_text),
    ):
        ranked = sorted((weights.get(clue, 0) * (-1 if kept else 1), clue) for clue in clues)
        if strong := [clue + ">" * (clue[0] == "<") for weight, clue in ranked[:3] if weight < -3]:
            yield f"{label} says {', '.join(strong)}"
    if kept == (evidence.body.first <= number < evidence.body.end):
        yield f"it is {'inside' if kept else 'outside'} the page's main part"
    if not kept and run.linked > 0.5:
        yield "it is mostly links"
    if not kept and evidence.first_copies[number] < number:
        yield "it is a repeat"
