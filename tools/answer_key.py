"""The model-labelled posts of WCXB's threads, and records of its listings and collections.

answer_key.json holds CSS selectors and none of the pages' content. Each of its entries names the
`pages` that it serves, and has either of these:

- `post`, `body` and `author`. The last two are looked for inside each post, but not inside the
  posts nested in it. The body is all that `body` matches, and the author is the first match.
- `record` and `title`. The title is the first match inside the record, or without `title` the
  record itself. A title that the page shows twice counts once, unless it links to two places.

What `without` matches is removed first. A selector that ends in `@name` reads that attribute.

Posts include questions, answers and comments on answers, with their quotations and without their
signatures. Records are the page's own items, not its menus, filters or recommendations; on a page
that lists only categories, they are the categories. A page is in no entry if it is a shell, or has
no clear list of its own, as with prose, a table of figures or a shop's front page of banners.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from bs4 import Tag

from tools import markup_labels
from tools.corpus import Page, Post, words

KEY = Path(__file__).with_suffix(".json")
Selectors = Mapping[str, str]


@cache
def entries() -> dict[str, Selectors]:
    """Return the selectors for each labelled page, by its name."""
    found = {}
    for entry in json.loads(KEY.read_bytes()):
        selectors = {name: value for name, value in entry.items() if name != "pages"}
        found |= dict.fromkeys(entry["pages"].split(), selectors)
    return found


def labelled(page: Page) -> Page:
    """Return the page with its posts or records, or as it is if the key does not have it."""
    selectors = entries().get(page.name) if page.corpus == "wcxb" else None
    if selectors is None:
        return page

    def resolve() -> list[Any]:
        root = markup_labels.parse(page.html())
        return read_posts(root, selectors) if "post" in selectors else read_titles(root, selectors)

    labels = markup_labels.cached(f"wcxb-{page.name}", selectors, resolve)
    if "post" in selectors:
        return page._replace(posts=tuple(Post(text, tuple(names)) for text, names in labels))
    return page._replace(records=tuple(labels))


def read_posts(root: Tag, selectors: Selectors) -> list[Post]:
    """Return the posts that have words, in page order."""
    elements = _select(root, selectors, "post")
    ids = frozenset(map(id, elements))
    posts = []
    for element in elements:
        bodies = markup_labels.outermost(list(_own(element, selectors["body"], ids)))
        text = " ".join(markup_labels.text_of(body, ids) for body in bodies)
        if words(text):
            author = _first_text(element, selectors.get("author"), ids)
            posts.append(Post(text, (author,) if author else ()))
    return posts


def read_titles(root: Tag, selectors: Selectors) -> list[str]:
    """Return the records' titles, in page order."""
    found = []
    for record in _select(root, selectors, "record"):
        if title := _first_text(record, selectors.get("title", ":scope"), frozenset()):
            found.append((title, _target(record)))
    return [title for title, _ in dict.fromkeys(found)]


def _select(root: Tag, selectors: Selectors, unit: str) -> list[Tag]:
    if "without" in selectors:
        for element in root.select(selectors["without"]):
            element.extract()
    return list(root.select(selectors[unit]))


def _own(unit: Tag, selector: str, units: frozenset[int]) -> Iterator[Tag]:
    """Yield the matches that belong to this unit, and not to one that is nested in it."""
    if unit.css.match(selector):
        yield unit
    for match in unit.select(selector):
        owners = (node for node in (match, *match.parents) if id(node) in units)
        if next(owners, unit) is unit:
            yield match


def _first_text(unit: Tag, selector: str | None, units: frozenset[int]) -> str:
    if selector is None:
        return ""
    selector, _, attribute = selector.partition("@")
    for match in _own(unit, selector, units):
        text = str(match.get(attribute, "")) if attribute else markup_labels.text_of(match)
        if words(text):
            return text
    return ""


def _target(record: Tag) -> str:
    """Return where the link that is nearest to a record leads."""
    for element in (record, *record.parents):
        link = element if element.name == "a" else element.find("a", href=True)
        if link is not None:
            return str(link.get("href", ""))
    return ""
