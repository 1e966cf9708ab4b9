"""Turn a page's reference text, or its snippets, into a label for each run of text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from tools import corpus
from tools.corpus import Page

_SEED = 3  # words that must agree before a match is extended
_MAX_SEED_PLACES = 30


def label_runs(page: Page, texts: Sequence[str]) -> list[float | None]:
    """Return the share of each run that is content, or None where the corpus does not say."""
    if page.corpus == "trafilatura":
        return _snippet_labels(page, texts)
    if page.corpus == "products":
        return [None] * len(texts)
    runs = [_words(text) for text in texts]
    lines = [_words(line) for line in page.text.splitlines()]
    found, claimed = _align([w for run in runs for w in run], [w for line in lines for w in line])
    labels = _shares(found, runs)
    # Lines too short to align go to the equal run that is nearest to aligned text.
    spare = Counter(tuple(line) for line, share in zip(lines, _shares(claimed, lines)) if not share)
    aligned = [number for number, label in enumerate(labels) if label > 0.5] or [0]
    equal = [number for number, run in enumerate(runs) if not labels[number] and spare[tuple(run)]]
    for number in sorted(equal, key=lambda number: min(abs(number - n) for n in aligned)):
        if spare[tuple(runs[number])]:
            spare[tuple(runs[number])] -= 1
            labels[number] = 1.0
    if page.corpus == "recipes":  # only the ingredients and steps are labelled
        return [1.0 if label > 0.5 else None for label in labels]
    return [label if run else None for label, run in zip(labels, runs)]


def _words(text: str) -> list[str]:
    return corpus.words(corpus.spaced(text))


def _align(page: list[str], reference: list[str]) -> tuple[list[bool], list[bool]]:
    """Match the longest shared passages first, using each word of either text once."""
    places = defaultdict(list)
    for at in range(len(page) - _SEED + 1):
        places[tuple(page[at : at + _SEED])].append(at)
    passages = []
    for start in range(len(reference) - _SEED + 1):
        for at in places.get(tuple(reference[start : start + _SEED]), [])[:_MAX_SEED_PLACES]:
            if not (start and at and reference[start - 1] == page[at - 1]):
                length, most = _SEED, min(len(page) - at, len(reference) - start)
                while length < most and page[at + length] == reference[start + length]:
                    length += 1
                passages.append((-length, at, start))
    found, claimed = [False] * len(page), [False] * len(reference)
    for length, at, start in sorted(passages):
        free = [i for i in range(-length) if not found[at + i] and not claimed[start + i]]
        if len(free) >= _SEED:
            for i in free:
                found[at + i] = claimed[start + i] = True
    return found, claimed


def _shares(marks: list[bool], groups: list[list[str]]) -> list[float]:
    shares, start = [], 0
    for group in groups:
        shares.append(sum(marks[start : start + len(group)]) / max(1, len(group)))
        start += len(group)
    return shares


def _snippet_labels(page: Page, texts: Sequence[str]) -> list[float | None]:
    labels: list[float | None] = [None] * len(texts)
    for snippet in page.unwanted:
        for number in _holders(snippet, texts):
            labels[number] = 0.0
    for snippet in page.wanted:
        if holders := _holders(snippet, texts):
            labels[max(holders, key=lambda number: len(texts[number]))] = 1.0
    return labels


def _holders(snippet: str, texts: Sequence[str]) -> list[int]:
    snippet = " ".join(snippet.split())
    return [number for number, text in enumerate(texts) if snippet in text]
