"""Rules that drop runs which the scores kept. Each needs two signs that agree."""

from __future__ import annotations

import re
from itertools import islice

from ..dom import HEADINGS, Node, names
from .choice import Choice
from .outline import Run

ADS = names("ad ads advert advertisement anzeige promo publicidad publicité sponsored werbung")
COMMENTS = names("comment comments commentlist commentaires comentarios commenti kommentare")
PANELS = names("accordion faq tablist")

# Sizes: a stock phrase, a name or a price, and a text that repeats only by copying.
PHRASE, LABEL, PASSAGE = 25, 80, 120
_NEARBY = 3  # runs
_MAX_TWIN_RUNS = 25
_MAX_PULL_QUOTES = 30
_MIN_CONTENTS_LINKS = 3
_LOOK = 60  # elements of a run that are read


def drop_comments(choice: Choice) -> None:
    """Readers' comments follow an article, and are no part of it."""
    found, kept = choice.marked(COMMENTS), choice.kept()
    if found and kept and kept[0] < found[0]:
        for number in found:
            choice.drop(number, "it is a reader's comment")


def drop_advertisements(choice: Choice) -> None:
    found, sizes = choice.marked(ADS), choice.evidence.sizes
    if 3 * sum(sizes[number] for number in found if choice.keep[number]) > choice.kept_size():
        found = []  # so much of the content is no advertisement, whatever its name
    for run in choice.runs:
        if run.size < PHRASE and run.tag in ("p", "div") and run.text.lower() in ADS:
            found.append(run.first)
    for number in found:
        choice.drop(number, "it is marked as an advertisement")


def drop_copies(choice: Choice) -> None:
    """Drop copies made for another screen or a carousel. Prose may repeat on purpose."""
    evidence = choice.evidence
    is_prose = choice.scored.page_type in ("article", "documentation")
    is_manual = choice.scored.page_type == "documentation"
    earlier: dict[int, int] = {}
    for number in choice.kept():
        first = earlier.setdefault(evidence.first_copies[number], number)
        run = choice.runs[number]
        if first == number or run.tag == "pre":
            continue
        if choice.paths[first].style != choice.paths[number].style:
            is_copy = number - first <= _NEARBY or (run.size > PHRASE and not is_manual)
        elif is_prose or evidence.group_of[first] == evidence.group_of[number]:
            continue
        else:
            is_copy = run.size > PASSAGE
        if is_copy or (not is_manual and _are_twins(choice, first, number)):
            choice.drop(number, f"it repeats block {first}")


def _are_twins(choice: Choice, first: int, second: int) -> bool:
    """Tell whether two runs' groups have all the same text."""
    evidence = choice.evidence
    one, other = evidence.group_span(first), evidence.group_span(second)
    if one == other or len(one) != len(other) or len(one) > _MAX_TWIN_RUNS:
        return False
    copies = evidence.first_copies
    is_equal = copies[one.start : one.stop] == copies[other.start : other.stop]
    return is_equal and evidence.size.of(one.start, one.stop) > LABEL


def drop_pull_quotes(choice: Choice) -> None:
    """A pull quote is set apart from the paragraphs, and repeats a sentence from one of them."""
    kept = [choice.runs[number] for number in choice.kept()]
    longest = max(kept, key=lambda run: run.size, default=None)
    if not longest:
        return
    usual = choice.paths[longest.first].style
    apart = [run for run in kept if choice.paths[run.first].style != usual and run.tag != "pre"]
    quotes = [run for run in apart if 2 * PHRASE < run.size < 3 * PASSAGE]
    prose = "\n".join([run.text for run in kept if choice.paths[run.first].style == usual])
    for run in quotes[:_MAX_PULL_QUOTES]:
        if run.tag not in HEADINGS and run.text.strip("\"'“”„«»‘’ .,")[1:] in prose:
            choice.drop(run.first, "it quotes the text itself")


def drop_contents(choice: Choice) -> None:
    """A table of contents is links within the page, to headings that follow it."""
    headings = None
    for number in choice.kept():
        run = choice.runs[number]
        if run.links >= _MIN_CONTENTS_LINKS and run.linked > 0.8:
            links = [node for node in elements_of(choice, run) if node.tag == "a"]
            if headings is None:
                headings = {_words(each.text) for each in choice.runs if each.tag in HEADINGS}
            is_local = [
                "#" in link.get("href") and _words(link.text()) in headings for link in links
            ]
            if 2 * sum(is_local) > len(links):
                choice.drop(number, "it is a table of contents")
                if number and len(choice.evidence.group_span(number)) == 2:
                    choice.drop(
                        choice.evidence.group_span(number).start, "it is a table of contents"
                    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", text[: 2 * PASSAGE].lower()))


def elements_of(choice: Choice, run: Run) -> list[Node]:
    """Return the first elements in a run."""
    tops = (node for node in choice.evidence.outline.nodes(run) if isinstance(node, Node))
    return list(islice((inner for top in tops for inner in top.walk()), _LOOK))


def drop_controls(choice: Choice) -> None:
    for number in choice.kept():
        run = choice.runs[number]
        is_button = run.tag == "button" and run.size < PHRASE and run.text[-1] not in "?？"
        if is_button and PANELS.isdisjoint(choice.paths[number].clues):
            choice.drop(number, "it is a control")


def drop_form_labels(choice: Choice) -> None:
    """In a shop, the labels of a form are filters and variants."""
    for number in choice.kept():
        run = choice.runs[number]
        if run.tag not in HEADINGS and run.tag not in ("p", "table"):
            labels = [node for node in elements_of(choice, run) if node.tag == "label"]
            is_inside = choice.evidence.outline.boxes[run.box].node.tag == "label"
            is_terse = all(len(label.text()) < LABEL for label in labels)
            if (is_inside and run.size < LABEL) or (
                labels and is_terse and run.size < LABEL * len(labels)
            ):
                choice.drop(number, "it is a choice in a form")


def drop_strays(choice: Choice) -> None:
    """A lone sign says nothing, and nor does a bare number outside a table, a list or a text."""
    for number in choice.kept():
        run = choice.runs[number]
        if (
            run.size < 8
            and run.tag not in _KEEPS_STRAYS
            and re.fullmatch(r"[^\w$€£¥₹%]*(?:\d[\d.,]*\W*)?", run.text)
        ):
            has_math = any(node.tag in ("code", "math") for node in elements_of(choice, run))
            if (
                not has_math
                and not {"<td", "<li"} & choice.paths[number].clues
                and not re.search("[$€£¥₹%]", run.text)
            ):
                choice.drop(number, "it is a stray number or sign")


_KEEPS_STRAYS = HEADINGS | names("dd dl dt li ol pre table td th ul")
