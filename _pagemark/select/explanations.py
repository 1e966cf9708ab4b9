"""Why each run was kept or dropped, for diagnostics."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..dom import names
from ..results import BlockVerdict
from ..strings import clean
from .choice import Choice
from .clues import Weights, text_clues
from .model import Model

_MERE_SYNTAX = names("<div class data id role style")
_MIN_WEIGHT = 4  # of a clue that is worth naming
_MAX_CLUES = 3


def verdicts(choice: Choice, model: Model) -> tuple[BlockVerdict, ...]:
    return tuple(
        BlockVerdict(
            id=number,
            kind=run.tag,
            text=clean(run.text),
            score=round(choice.scores[number], 3),
            selected=choice.keep[number],
            reasons=tuple(_reasons(choice, model, number)),
        )
        for number, run in enumerate(choice.runs)
    )


def _reasons(choice: Choice, model: Model, number: int) -> Iterator[str]:
    """Name the unit or rule that decided, or the strongest evidence for the run's fate."""
    if number in choice.reasons:
        yield choice.reasons[number]
        return
    evidence, run, is_kept = choice.evidence, choice.runs[number], choice.keep[number]
    path = choice.paths[number]
    yield f"its score {'reaches' if is_kept else 'is under'} {choice.threshold:.2f}"
    if path.style in choice.scored.shared_slots:
        yield f"it shares the score of its slot, which has {len(evidence.slots[path.style])} runs"
    if clues := _strongest(path.clues - _MERE_SYNTAX, model.markup_weights, is_kept):
        yield f"the markup around it says {clues}"
    if clues := _strongest(filter(str.isalpha, text_clues(run)), model.text_weights, is_kept):
        yield f"its text says {clues}"
    if is_kept == (evidence.main.first <= number < evidence.main.end):
        yield f"it is {'inside' if is_kept else 'outside'} the page's main part"
    if not is_kept and run.is_link:
        yield "it is mostly links"
    if not is_kept and evidence.first_copies[number] < number:
        yield "it is a repeat"


def _strongest(clues: Iterable[str], weights: Weights, is_kept: bool) -> str:
    strength = {clue: weights.get(clue, 0) * (1 if is_kept else -1) for clue in clues}
    ranked = sorted(strength, key=lambda clue: (-strength[clue], clue))[:_MAX_CLUES]
    strong = [clue for clue in ranked if strength[clue] >= _MIN_WEIGHT]
    return ", ".join(f"{clue}>" if clue.startswith("<") else clue for clue in strong)
