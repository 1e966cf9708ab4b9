"""Measures of what word F1 hides: posts, records, product facts, whole recipes and manuals.

`scores` takes one page, and `figures` sums up any number of its results.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, InvalidOperation
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

import pagemark
from tools import answer_key, corpus

SAME_POST = 0.8  # word F1, as harvest's authors have it
SAME_TITLE = 0.8
WHOLE_RECIPE = 0.95  # of its words
_STRAY = re.compile(r"[\W_]*\d*[\W_]*")
_PRICE = re.compile(r"[$€£¥₹]\s*\d|\d\s*[$€£¥₹]")


class Ratio(NamedTuple):
    """A page's part in a figure, which is the sum of the parts over the sum of the wholes."""

    part: float
    whole: float = 1


Scores = dict[str, Ratio]


def scores(page: corpus.Page, doc: pagemark.Document | None) -> Scores:
    """Return each measure that the page has labels for. `doc` is None if there was no content."""
    page = answer_key.labelled(page)
    text = doc.text if doc else ""
    found: Scores = {}
    if page.posts:
        found |= _post_scores(page, doc)
    if page.records:
        titles = [record.title or "" for record in getattr(doc, "records", ())]
        pairs = pair_up(titles, page.records, SAME_TITLE)
        found["record titles F1"] = Ratio(2 * len(pairs) / (len(titles) + len(page.records)))
    if page.product is not None:
        found |= _product_scores(page.product, doc)
    if page.corpus in ("magic-html", "fundus"):
        found[f"{page.corpus} F1"] = Ratio(_word_f1(text, page.text))
    if page.corpus == "recipes":
        found |= _recipe_scores(text, page.text)
    if page.corpus == "manuals":
        found["whole manual pages"] = Ratio(not lost_parts(page, doc))
        found["manuals F1"] = Ratio(_word_f1(text, page.text))
    if page.corpus in corpus.CORPORA and doc:
        faults = blemishes(doc.blocks)
        found["tidy pages"] = Ratio(not any(faults.values()))
        found |= {f"pages with a {name}": Ratio(bool(cases)) for name, cases in faults.items()}
    return found


def figures(pages: Iterable[Scores]) -> dict[str, float]:
    """Return each measure over the pages that have it."""
    ratios = defaultdict(list)
    for page in pages:
        for name, ratio in page.items():
            ratios[name].append(ratio)
    totals = {name: Ratio(*map(sum, zip(*each))) for name, each in ratios.items()}
    return {name: part / whole if whole else 0.0 for name, (part, whole) in totals.items()}


def _word_f1(text: str, reference: str) -> float:
    return corpus.harmonic_mean(*corpus.word_scores(corpus.spaced(text), corpus.spaced(reference)))


def _words(text: str) -> list[str]:
    return corpus.words(corpus.spaced(text))


# Posts and records


def pair_up(found: Sequence[str], expected: Sequence[str], least: float) -> list[tuple[int, int]]:
    """Return the indexes of texts whose word F1 is at least `least`: the best first, each once."""
    expected_bags = [Counter(_words(text)) for text in expected]
    expected_sizes = [sum(bag.values()) for bag in expected_bags]
    candidates = []
    for i, text in enumerate(found):
        bag = Counter(_words(text))
        size = sum(bag.values())
        for j, (other, other_size) in enumerate(zip(expected_bags, expected_sizes)):
            total = size + other_size
            if 2 * min(size, other_size) < least * total:
                continue  # the sizes alone rule it out
            f1 = 2 * sum((bag & other).values()) / total if total else 1.0
            if f1 >= least:
                # Equal texts, such as two posts of "Thanks", pair up in page order.
                candidates.append((-f1, i, j))
    pairs: dict[int, int] = {}
    taken = set()
    for _, i, j in sorted(candidates):
        if i not in pairs and j not in taken:
            pairs[i] = j
            taken.add(j)
    return sorted(pairs.items())


def _post_scores(page: corpus.Page, doc: pagemark.Document | None) -> Scores:
    # A post without words, such as a lone picture, cannot be recognised and counts on neither side.
    posts = [post for post in getattr(doc, "posts", ()) if _words(post.text)]
    labels = [post for post in page.posts or () if _words(post.text)]
    pairs = pair_up([post.text for post in posts], [post.text for post in labels], SAME_POST)
    authors = [
        _words(posts[i].author or "") in map(_words, labels[j].authors)
        for i, j in pairs
        if labels[j].authors
    ]
    return {
        f"posts F1, {page.corpus}": Ratio(2 * len(pairs) / max(1, len(posts) + len(labels))),
        f"right author, {page.corpus}": Ratio(sum(authors), len(authors)),
    }


# Products


def _product_scores(labels: corpus.Product, doc: pagemark.Document | None) -> Scores:
    product = getattr(doc, "product", None)
    price, sku = (product.price, product.sku) if product else (None, None)
    return {
        "price F1": _exact_f1(price and _decimal(price), list(map(_decimal, labels.prices))),
        "SKU F1": _exact_f1(sku, labels.skus),
    }


def _decimal(price: str) -> Decimal | str:
    try:
        return Decimal(price)
    except InvalidOperation:
        return price


def _exact_f1(value: object, accepted: Sequence[object]) -> Ratio:
    """F1 is twice the right answers over the sum of the answers given and the answers expected."""
    return Ratio(2 * (value in accepted), (value is not None) + bool(accepted))


# Recipes and manuals


def _recipe_scores(text: str, recipe: str) -> Scores:
    """A word is kept if the text has it at all. Strictly, it must have it as many times."""
    shown = set(corpus.words(text))
    kept = fmean(word in shown for word in corpus.words(recipe))
    _, recall = corpus.word_scores(text, recipe)
    return {
        "whole recipes": Ratio(kept >= WHOLE_RECIPE),
        "whole recipes, strictly": Ratio(recall >= WHOLE_RECIPE),
    }


def lost_parts(page: corpus.Page, doc: pagemark.Document | None) -> list[str]:
    """Return the headings, terms and code blocks that the text lacks, or has too few times.

    Only letters and digits are compared. A part must start a line or a table's cell, so that a
    mention in a sentence does not stand in for it. The first heading is the title, not content.
    """
    lines = [_letters(line) for line in re.split(r"[\n\t]", doc.text if doc else "")]
    text = "".join(lines)
    starts = set(accumulate(map(len, lines), initial=0))
    lost = []
    for parts in (page.headings[1:], page.terms, page.code_blocks):
        for part, count in Counter(parts).items():
            letters = _letters(part)
            if sum(place in starts for place in _places(letters, text)) < count:
                lost.append(part)
    return lost


def _letters(text: str) -> str:
    return "".join(corpus.words(unicodedata.normalize("NFKC", text)))


def _places(part: str, text: str) -> Iterator[int]:
    place = text.find(part)
    while place >= 0:
        yield place
        place = text.find(part, place + 1)


# Tidiness


def blemishes(blocks: Sequence[pagemark.Block]) -> dict[str, list[str]]:
    """Return the cases of each kind of untidiness."""
    images = Counter(span.src for span in _spans(blocks) if span.kind == "image" and span.src)
    return {
        "repeated image": [url for url, count in images.items() if count > 1],
        "dangling heading": list(_dangling_headings(blocks)),
        "stray paragraph": list(_stray_paragraphs(blocks)),
    }


def _spans(blocks: Sequence[pagemark.Block]) -> Iterator[pagemark.Span]:
    for block in blocks:
        if isinstance(block, (pagemark.Quote, pagemark.ItemList)):
            yield from _spans(block.blocks)
        elif isinstance(block, pagemark.Table):
            yield from (
                span for row in (block.header, *block.rows) for cell in row for span in cell
            )
        elif isinstance(block, (pagemark.Paragraph, pagemark.Heading)):
            yield from block.spans


def _dangling_headings(blocks: Sequence[pagemark.Block]) -> Iterator[str]:
    """A heading dangles if its section is empty."""
    for block, following in zip(blocks, [*blocks[1:], None]):
        if not isinstance(block, pagemark.Heading):
            continue
        if following is None or (
            isinstance(following, pagemark.Heading) and following.level <= block.level
        ):
            yield "".join(span.text for span in block.spans)


def _stray_paragraphs(blocks: Sequence[pagemark.Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, pagemark.Paragraph) and all(s.kind == "text" for s in block.spans):
            text = "".join(span.text for span in block.spans)
            if _STRAY.fullmatch(text) and not _PRICE.search(text):
                yield text
