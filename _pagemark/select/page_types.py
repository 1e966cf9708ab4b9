"""The clues to a page's type. Each starts with a sign that says where it is from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from ..dom import HEADINGS, names
from .evidence import (
    CURRENCY_SIGNS,
    TEXT_LENGTH,
    Evidence,
    Template,
    box_clues,
    markup_words,
    text_words,
)

_LIKELY = 0.4  # the share of the best guess from which a run counts as likely content
_LINE = 100  # the size of a line that may give a name or a date
_MAX_CARD = 1000
_TIME = r"\d:\d\d|\d ?\w{1,9} ago"
_PEOPLE = names("author avatar member poster profile user username")
_OPENING = 40  # runs that are read from the title on
_CONTROL = 30  # a shorter run may be a control, such as "Sort by" or "Reply"
_HEADLINE = 20  # a longer link names more than an entry of a menu does
_PARAGRAPH = 120
_ELLIPSES = ("…", "...", "…]", "...]")
_SIGNATURE_SIGNS = ("(", "<", "::")
_MANUAL_GENERATORS = names("""
    asciidoc asciidoctor docbook docfx docusaurus docutils doxygen gitbook gtk javadoc makeinfo
    mdbook mkdocs rustdoc sphinx texi typedoc vitepress""")


def type_clues(evidence: Evidence, url: str | None) -> set[str]:
    metadata, runs = evidence.metadata, evidence.runs
    floor = _LIKELY * evidence.best_guess
    likely = [number for number, guess in enumerate(evidence.guesses) if guess > floor] or [0]
    address = (url or metadata.canonical_url or "").partition("//")[2].partition("?")[0]
    host, *folders = address.rstrip("/").split("/")
    slug = markup_words(folders[-1]) if folders else []
    opening = runs[evidence.title : evidence.title + _OPENING]
    generator = markup_words(metadata.meta.get("generator", ""))
    words: dict[str, Iterable[str]] = {
        "/": markup_words(" ".join([host.partition(".")[0], *folders[:-1]])),
        "-": slug or ["home"] * bool(host),
        "@": [*metadata.schema_types, *markup_words(metadata.meta.get("og:type", ""))],
        "^": markup_words(metadata.title or ""),
        ">": _markup_around(evidence, (evidence.title, likely[len(likely) // 2])),
        "+": text_words(" ".join([run.text[:TEXT_LENGTH] for run in opening])),
        "!": _control_words(evidence),
        "~": ["manual"] * (not _MANUAL_GENERATORS.isdisjoint(generator)),
    }
    clues = {sign + word for sign in words for word in words[sign]}
    # An amount gives one clue for each time that it doubles.
    amounts = _amounts(evidence, likely) | _shape(evidence) | _repetition(evidence)
    for name, amount in {"slug": len(slug), **amounts}.items():
        clues.update(f"#{name}{step}" for step in range(amount.bit_length()))
    return clues


def _control_words(evidence: Evidence) -> list[str]:
    """Return the first word of each short run."""
    firsts = {run.text.partition(" ")[0] for run in evidence.runs if run.size < _CONTROL}
    return text_words(" ".join(firsts))


def _markup_around(evidence: Evidence, numbers: Iterable[int]) -> set[str]:
    boxes, around = evidence.outline.boxes, set()
    for number in numbers:
        box = evidence.runs[number].box
        while box:
            around.add(box)
            box = boxes[box].parent
    return {clue for box in around for clue in box_clues(boxes[box].node)}


def _amounts(evidence: Evidence, likely: list[int]) -> dict[str, int]:
    """Measure the likely content, each thing in a unit from which its doublings tell something."""
    runs = [evidence.runs[number] for number in likely]
    size, tags = sum(run.size for run in runs), Counter(run.tag for run in runs)
    styles = [evidence.paths[number].style for number in likely]
    in_units = sum(run.size for run, style in zip(runs, styles) if evidence.templates.around[style])
    return {
        "author": bool(evidence.metadata.author),
        "date": bool(evidence.metadata.published_time),
        "prices": evidence.prices,
        "size": size // 200,
        "length": size // len(runs) // 16,
        "code": tags["pre"],
        "paragraphs": tags["p"] // 2,
        "headings": tags["h2"] + tags["h3"],
        "styles": len(set(styles)),
        "links": 100 * sum(int(run.size * run.linked) for run in runs) // size,
        "images": evidence.main.images,
        "series": max(evidence.groups[evidence.group_of[n]].series_length for n in likely),
        "untemplated": 32 * (size - in_units) // size,
        "sureness": int(64 ** (evidence.best_guess**2)),
    }


def _shape(evidence: Evidence) -> dict[str, int]:
    """Measure what tells a page that leads to others from one that has a text of its own."""
    runs, boxes = evidence.runs, evidence.outline.boxes
    headings = [run for run in runs if run.tag in HEADINGS]
    linked_headings = sum(run.is_link for run in headings)
    headlines: Counter[int] = Counter()  # by style
    prose: Counter[int] = Counter()  # by the box around the paragraphs
    ellipses = 0
    for run in runs:
        if run.size > _HEADLINE:
            ellipses += run.text.endswith(_ELLIPSES)
            if run.is_link:
                headlines[evidence.paths[run.first].style] += run.links == 1
            elif run.size > _PARAGRAPH:
                prose[boxes[run.box].parent] += run.size
    return {
        "title_words": len((evidence.metadata.title or "").split()),
        "title_size": runs[evidence.title].size // 8,
        "prose": max(prose.values(), default=0) // 200,
        "headlines": max(headlines.values(), default=0),
        "linked_headings": linked_headings,
        "plain_headings": len(headings) - linked_headings,
        "coded_headings": sum(
            any(sign in run.text for sign in _SIGNATURE_SIGNS) for run in headings
        ),
        "code_spans": evidence.outline.code_spans,
        "ellipses": ellipses,
        "next_page": bool(evidence.metadata.next_url),
    }


def _repetition(evidence: Evidence) -> dict[str, int]:
    """Measure the page's main list of cards, and how often it repeats a date and a name."""
    runs, mass = evidence.runs, evidence.mass
    cards = [each for each in evidence.templates.all if _are_cards(evidence, each)]
    best = max(cards, key=lambda each: mass.over(each.units) * len(each.units) ** 0.5, default=None)
    amounts = {"dated": 0, "named": 0}
    for numbers in evidence.slots.values():
        run = runs[numbers[-1]]
        if len(numbers) > 1 and run.size < _LINE:
            if re.search(_TIME, run.text):
                amounts["dated"] = max(amounts["dated"], len(numbers))
            if not _PEOPLE.isdisjoint(evidence.paths[run.first].clues):
                amounts["named"] = max(amounts["named"], len(numbers))
    if not best:
        return amounts
    units = best.units
    share, before = mass.over(units) / mass.all, mass.of(evidence.title, units[0].start)
    text = " ".join([run.text for run in runs[units[0].start : units[0].stop]])
    return amounts | {
        "cards": len(units),
        "card_share": int(64**share),
        "card_size": int(evidence.size.over(units) / len(units)) // 32,
        "before_cards": int(max(before, 0)) // 64,
        "beside_cards": int(mass.all * (1 - share)) // 128,
        "priced_cards": len(units) * any(sign in text for sign in CURRENCY_SIGNS),
        "pictured_cards": sum(box.images > 0 for box in best.boxes),
        "titled_cards": len(units)
        * any(runs[n].tag in HEADINGS and runs[n].is_link for n in units[0]),
    }


def _are_cards(evidence: Evidence, template: Template) -> bool:
    """Tell whether the units are small, have several parts, and lead to other pages."""
    unit, box = template.units[1], template.boxes[1]
    if len(unit) + box.images < 2 or evidence.size.of(unit.start, unit.stop) > _MAX_CARD:
        return False
    return any(run.is_link for run in evidence.runs[unit.start : unit.stop])
