"""The URLs that a page gives for its picture, its licence and its next page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..dom import Node
from ..options import URLPolicy
from ..urls import permitted
from .declared import Declared
from .jsonld import text_of
from .text import MAX_ITEMS, first, marks

_IMAGE_KEYS = ("og:image", "og:image:secure_url", "og:image:url")
_OTHER_IMAGE_KEYS = ("twitter:image", "twitter:image:src", "thumbnailurl")
_LICENCE_KEYS = ("license", "dcterms.license", "dc.rights.license", "dc.rights.uri")
_LICENCE_NAME = r"(?!.*\.[a-z]+$)[A-Z][^:/]{1,100}"  # such as "CC BY 4.0"
_PUBLIC_LICENCE = "creativecommons.org/"
_PICTURE_MARK = "caption|credit|photo"
_CREDIT_REACH = 3  # how far out a picture's credit may be marked
_MAX_TRIES = 3
_PAGE_NUMBER = r"""(?ix) [?&;](?:\w*page\w*|p|pg|start|offset|seite)=[0-9]{1,5}\b
    | [/_,-](?:page|seite|p)[/_-]?[0-9]{1,4}\b"""
_LAST_NUMBER = r"(?:^|[/_])[0-9]{1,2}(?:/|\.s?html?)?$"
_NEXT_MARK = r"(?<![a-z_])next(?![a-z])"
_NEXT_LABEL = r"""(?ix) \W* (?: (?:next|older)(?:[ ](?:page|posts|entries))? | weiter | nächste\w*
    (?:[ ]seite)? | (?:page[ ])?suivante? | siguiente | successiva | próxima | volgende | далее
    | 下一页 | 次へ )? \W*"""


def first_permitted(references: Iterable[str], base: str | None, policy: URLPolicy) -> str | None:
    """Return the first URL of another resource that passes the policy."""
    elsewhere = (text for text in references if text.strip() and not text.startswith("#"))
    urls = (permitted(reference, base, policy)[0] for reference in elsewhere)
    return first(url for url in urls if not url.startswith("mailto:"))


def read_licence(declared: Declared, base: str | None, policy: URLPolicy) -> str | None:
    """Return the URL of the content's licence, or the name that the page gives it."""
    for text in _licences(declared):
        if re.fullmatch(_LICENCE_NAME, text):
            return text
        if " " not in text.strip() and (url := first_permitted([text], base, policy)):
            return url
    return None


def images(declared: Declared) -> Iterator[str]:
    """Yield the references to the page's picture, the most trusted first."""
    yield from declared.meta_values(*_IMAGE_KEYS)
    for thing in declared.json_ld.subjects:
        value = thing.get("image") or thing.get("primaryImageOfPage")
        for image in declared.json_ld.objects(value):
            yield text_of(image.get("url") or image.get("contentUrl"))
        if not declared.json_ld.objects(value):
            yield from declared.json_ld.texts(value)
    yield from declared.meta_values(*_OTHER_IMAGE_KEYS)
    yield from (link.get("href") for link in declared.links("image_src"))


def _licences(declared: Declared) -> Iterator[str]:
    """Yield the references to the content's licence, or its names. A photo's is not the page's."""
    yield from (link.get("href") for link in declared.links("license"))
    for thing in declared.json_ld.subjects:
        yield from (text_of(it.get("url")) for it in declared.json_ld.objects(thing.get("license")))
        yield from declared.json_ld.texts(thing.get("license"))
    yield from declared.meta_values(*_LICENCE_KEYS)
    # The page's own licence tends to come after its pictures' credits.
    anchors = [anchor for anchor in declared.tagged["a"] if "licen" in anchor.source]
    for anchor in anchors[: -_MAX_TRIES - 1 : -1]:
        if _states_licence(anchor, declared):
            yield anchor.get("href")


def next_pages(declared: Declared, is_story: bool) -> Iterator[str]:
    """Yield the references to the page that continues this one.

    A dated story is continued by its own next page only, not by the blog's next story.
    """
    anchors = (it for it in declared.tagged["a"] if "next" in it.source or "Next" in it.source)
    for link in chain(declared.links("next"), filter(_turns_page, islice(anchors, MAX_ITEMS))):
        target = link.get("href")
        if not is_story or re.search(_PAGE_NUMBER, target) or re.search(_LAST_NUMBER, target):
            yield target


def _states_licence(anchor: Node, declared: Declared) -> bool:
    is_declared = "license" in anchor.get("rel").lower().split()
    if not is_declared and _PUBLIC_LICENCE not in anchor.get("href"):
        return False
    around = declared.places.ancestors(anchor)
    if any(node.tag == "figure" for node in around):
        return False
    if any(re.search(_PICTURE_MARK, marks(node)) for node in around[:_CREDIT_REACH]):
        return False
    return is_declared or any(node.tag == "footer" or "footer" in node.source for node in around)


def _turns_page(anchor: Node) -> bool:
    """Tell a pager's link from a slider's, and from one that is titled as another story."""
    is_numbered = re.search(_PAGE_NUMBER, anchor.get("href"))
    if "next" in anchor.get("rel").lower().split():
        return bool(re.fullmatch(_NEXT_LABEL, anchor.text(MAX_ITEMS)[:MAX_ITEMS]))
    names = f"{marks(anchor)} {anchor.get('aria-label')} {anchor.get('title')}".lower()
    return bool(is_numbered and re.search(_NEXT_MARK, names))
