"""A recipe keeps every ingredient and step, though they are terse and look like a menu."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..dom import HEADINGS
from .choice import Choice
from .holes import MARGINS

_INGREDIENTS = (
    r"(?i)ingr[eé]di[eë]n|zutaten|składniki|ainekset|ainesosat|hozzávalók|malzemeler|suroviny"
    r"|ингредиент|інгредієнт|υλικά|材料|食材|재료"
)
_STEPS = (
    r"(?i)instru[ck]|direction|pr[eé]para|method|zubereitung|bereiding|[eé]tapes|procedimento"
    r"|\bsteps?\b|przygotowanie|postup|приготовлен|作り方|做法"
)
_MAX_LABEL = 40
_MAX_LABEL_WORDS = 4
_MAX_RUNS = 120  # under one label
_MAX_SIZE = {_INGREDIENTS: 2500, _STEPS: 8000}  # more than this is not only the recipe
_MAX_MARKUP = 150
_MIN_AMOUNTS = 2  # numbers in a list of ingredients
_MAX_LINKED = 0.7


def keep_recipe(choice: Choice) -> None:
    """Ingredients take two signs: their heading or markup says so, and they have amounts."""
    ingredients = [runs for runs in _parts(choice, _INGREDIENTS) if _has_amounts(choice, runs)]
    if not ingredients:
        return
    for runs in (*ingredients, *_parts(choice, _STEPS)):
        for number in runs:
            run = choice.runs[number]
            is_control = run.tag == "button" or (run.is_link and runs not in ingredients)
            if not is_control and MARGINS.isdisjoint(choice.paths[number].clues - {"<aside"}):
                choice.add(number, "it is part of the recipe")


def _parts(choice: Choice, name: str) -> Iterator[range]:
    """Yield the stretches of runs that are named so by their markup, or by their heading."""
    evidence, search = choice.evidence, re.compile(name).search
    found = [
        _section(choice, run.first)
        for run in choice.runs
        if len(run.text) < _MAX_LABEL and not run.is_link and search(run.text)
    ]
    if found or "recipe" in evidence.metadata.schema_types:
        boxes = evidence.outline.boxes
        found += [
            range(b.first, b.end) for b in boxes if search(b.node.get("class"), 0, _MAX_MARKUP)
        ]
    for runs in found:
        size = evidence.size.of(runs.start, runs.stop)
        is_text = evidence.linked.of(runs.start, runs.stop) < _MAX_LINKED * size
        if size < _MAX_SIZE[name] and is_text and runs.start > evidence.title:
            yield runs


def _section(choice: Choice, label: int) -> range:
    """Return a label and what follows it in its box, up to a heading of its rank."""
    runs, outline = choice.runs, choice.evidence.outline
    if label + 1 == len(runs) or len(runs[label].text.split()) > _MAX_LABEL_WORDS:
        return range(0)
    end = min(outline.around(label, label + 2).end, label + _MAX_RUNS)
    rank = runs[label].tag if runs[label].tag in HEADINGS else "h6"
    for run in runs[label + 1 : end]:
        if run.tag in HEADINGS and run.tag <= rank:
            return range(label, run.first)
    is_last_in_prose = end - label > 2 and runs[label + 1].tag in ("ol", "ul")
    return range(
        label, label + 2 if is_last_in_prose and runs[label + 2].size > _MAX_LABEL else end
    )


def _has_amounts(choice: Choice, runs: range) -> bool:
    text = " ".join([run.text for run in choice.runs[runs.start : runs.stop]])
    return len(re.findall(r"[0-9]+|[¼½¾⅓⅔]", text)) >= _MIN_AMOUNTS
