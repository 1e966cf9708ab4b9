"""A page's metadata: each field from the most trusted source that gives it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from itertools import chain, islice
from typing import Any, NamedTuple

from ..dom import Node, Tree, names
from ..options import URLPolicy
from ..urls import base_url, permitted
from .byline import DateFinder, read_author, read_byline
from .markup import (
    MAX_ITEMS,
    MAX_LENGTH,
    MAX_LINE,
    MAX_STEPS,
    MAX_TRIES,
    Declared,
    JsonLd,
    Thing,
    first,
    join_parts,
    marks,
    text_of,
    trim,
)
from .notation import declared_language
from .title import Site, first_h1, read_title


class Metadata(NamedTuple):
    """What a page says about itself. A value that it does not give is None."""

    title: str | None
    h1: str | None
    description: str | None
    author: str | None
    site_name: str | None
    published_time: str | None
    modified_time: str | None
    language: str | None
    canonical_url: str | None
    image: str | None
    tags: tuple[str, ...]
    categories: tuple[str, ...]
    breadcrumbs: tuple[str, ...]
    license: str | None
    next_url: str | None
    meta: dict[str, str]
    json_ld: tuple[Any, ...]
    # The rest is for the other stages.
    url: str | None  # the page's own, or else the canonical one
    base: str | None  # against which references are resolved
    headline: Node | None  # the heading that is most like the title
    schema_types: frozenset[str]  # in lower case
    declared: Declared  # for the readers that only some pages need


def read_metadata(
    tree: Tree, url: str | None, max_date: date | str | None, policy: URLPolicy = URLPolicy()
) -> Metadata:
    """Read a page's metadata. Dates after `max_date` are passed over."""
    declared = Declared(tree)
    base = base_url(declared.tagged["base"], url)
    canonical_url = declared.canonical_url(base)
    url = url or canonical_url
    h1 = first_h1(declared)
    site_name = _site_name(declared, h1)
    site = Site(url, site_name)
    title, headline = read_title(declared, site)
    language = declared_language(tree.root, declared)
    # Most articles declare both their author and their date, and need no byline.
    byline = cache(lambda: read_byline(tree.root, headline, declared.places))
    finder = DateFinder(declared, language, max_date)
    published, modified = finder.declared(url)
    if not published:
        published, update = finder.shown(byline(), headline)
        modified = modified or update
    descriptions = declared.values("og:description", "description")
    return Metadata(
        title=title,
        h1=h1,
        description=declared.meta.get("description") or first(descriptions),
        author=read_author(declared, site, headline, byline),
        site_name=site_name,
        published_time=published,
        modified_time=modified,
        language=language,
        canonical_url=canonical_url,
        image=first_permitted(images(declared), base, policy),
        tags=_first_list(_tags(declared, headline)),
        categories=_first_list(_categories(declared, headline)),
        breadcrumbs=read_breadcrumbs(declared),
        license=read_licence(declared, base, policy),
        next_url=first_permitted(next_pages(declared, bool(published)), base, policy),
        meta=declared.meta,
        json_ld=tuple(declared.json_ld.tops),
        url=url,
        base=base,
        headline=headline,
        schema_types=frozenset(declared.types),
        declared=declared,
    )


def _site_name(declared: Declared, h1: str | None) -> str | None:
    name = first(declared.values("og:site_name", "publisher"))
    if name:
        return name
    titles = {*declared.values("og:title", "headline"), h1}  # some templates fill these in
    websites = map(text_of, declared.json_ld.of_type({"website"}))
    name = first(text for text in websites if text not in titles)
    return name or declared.meta.get("application-name")


# Tags, categories and breadcrumbs

_LIST_SEPARATOR = "[,;，、|]"
_NO_TOPICS = names("uncategorized uncategorised null undefined")
_MAX_CRUMBS = 12  # a longer trail is a menu
_CRUMB_TAGS = names("a li")
_TRAIL_LABEL = r"(?i).*:|you are here|breadcrumbs?"
_ARROWS = " >›»→/|·•‹«<-–—\\"


def _tags(declared: Declared, headline: Node | None) -> Iterator[Iterable[str]]:
    yield _split(declared.every_meta("article:tag"))
    yield _split(declared.json_ld.values("keywords"))
    yield _linked(declared, "tag", headline)
    yield _split(declared.meta_values("news_keywords", "keywords"))


def _categories(declared: Declared, headline: Node | None) -> Iterator[Iterable[str]]:
    yield declared.every_meta("article:section")
    for key in ("articleSection", "recipeCategory", "category"):
        yield (name for text in declared.json_ld.values(key) for name in text.split("; "))
    yield _linked(declared, "category", headline)


def read_breadcrumbs(declared: Declared) -> tuple[str, ...]:
    json_ld = declared.json_ld
    trails = json_ld.of_type({"breadcrumblist"})
    trails += [it for thing in json_ld.subjects for it in json_ld.objects(thing.get("breadcrumb"))]
    for trail in trails[:MAX_TRIES]:
        if crumbs := _declared_trail(trail, json_ld):
            return crumbs
    boxes = (node for node in declared.tree.elements if "rumb" in node.source)
    for box in islice(filter(_is_trail, islice(boxes, MAX_ITEMS)), MAX_TRIES):
        crumbs = _shown_trail(box)
        if 1 < len(crumbs) <= _MAX_CRUMBS and len(crumbs[0]) <= MAX_LINE:
            return crumbs
    return ()


def _first_list(sources: Iterable[Iterable[str]]) -> tuple[str, ...]:
    for source in sources:
        found: dict[str, str] = {}
        for text in islice(source, MAX_ITEMS):
            name = text.strip().removeprefix("#")
            if 0 < len(name) <= MAX_LINE and "://" not in name:
                found.setdefault(name.casefold(), name)
        if topics := tuple(name for key, name in found.items() if key not in _NO_TOPICS):
            return topics
    return ()


def _split(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield from re.split(_LIST_SEPARATOR, text, maxsplit=MAX_ITEMS)


def _linked(declared: Declared, relation: str, headline: Node | None) -> Iterator[str]:
    anchors = (it for it in declared.tagged["a"] if relation in it.source and "rel=" in it.source)
    # WordPress gives its categories `rel="category tag"`.
    kinds = ((anchor, anchor.get("rel").lower().split()) for anchor in islice(anchors, MAX_ITEMS))
    links = [anchor for anchor, kind in kinds if kind[:1] == [relation]]
    if links and declared.places.belongs(links[0], headline):
        around = declared.places.ancestors(links[0])
        box = next((node for node in around if node.tag not in ("li", "span")), links[0])
        group = set(islice(box.walk(), MAX_STEPS))
        yield from (trim(link.text(MAX_ITEMS)) for link in links if link in group)


def _declared_trail(trail: Thing, json_ld: JsonLd) -> tuple[str, ...]:
    steps = json_ld.objects(trail.get("itemListElement"))
    positions = [text_of(step.get("position")) for step in steps]
    if all(re.fullmatch("[0-9]{1,4}", position) for position in positions):
        steps.sort(key=lambda step: int(text_of(step["position"])))
    # The name is the step's own, or that of the page to which it leads.
    crumbs = (first(map(text_of, [step, *json_ld.objects(step.get("item"))])) for step in steps)
    return tuple(crumb[:MAX_LENGTH] for crumb in crumbs if crumb)


def _is_trail(node: Node) -> bool:
    labels = f"{marks(node)} {node.get('aria-label')} {node.get('itemtype')}".lower()
    if node.hidden or node.tag in _CRUMB_TAGS or not re.search("bread-?crumb", labels):
        return False
    inner = list(islice(node.walk(), MAX_STEPS))
    return len(inner) < MAX_STEPS and any(other.tag == "a" for other in inner)


def _shown_trail(box: Node) -> tuple[str, ...]:
    crumbs: list[str] = []
    pending = box.children[::-1]
    while pending and len(crumbs) < MAX_ITEMS:
        node = pending.pop()
        if isinstance(node, str):
            crumbs.append(node[:MAX_LENGTH])
        elif node.hidden or node.tag in ("svg", "button", "h1"):
            continue
        elif node.tag in _CRUMB_TAGS:
            # A step may hold a menu of its siblings after its own link.
            link = next((inner for inner in node.walk() if inner.tag == "a"), node)
            crumbs.append(link.text(MAX_ITEMS)[:MAX_LENGTH])
        else:
            pending += node.children[::-1]
    texts = (join_parts([crumb]).strip(_ARROWS) for crumb in crumbs)
    named = (text for text in texts if re.search(r"\w", text))
    return tuple(dict.fromkeys(text for text in named if not re.fullmatch(_TRAIL_LABEL, text)))


# Picture, licence and next page

_LICENCE_NAME = r"(?!.*\.[a-z]+$)[A-Z][^:/]{1,100}"  # such as "CC BY 4.0"
_PAGE_NUMBER = r"""(?ix) [?&;](?:\w{0,9}page\w{0,9}|p|pg|start|offset|seite)=[0-9]{1,5}\b
    | [/_,-](?:page|seite|p)[/_-]?[0-9]{1,4}\b"""
_LAST_NUMBER = r"(?:^|[/_])[0-9]{1,2}(?:/|\.s?html?)?$"
_NEXT_MARK = r"(?<![a-z_])next(?![a-z])"
_NEXT_LABEL = r"(?i)\W*(?:\w+(?: page| seite| posts)?)?\W*"  # one word, unlike a story's title


def first_permitted(references: Iterable[str], base: str | None, policy: URLPolicy) -> str | None:
    elsewhere = (text for text in references if text.strip() and not text.startswith("#"))
    urls = (permitted(reference, base, policy)[0] for reference in elsewhere)
    return first(url for url in urls if not url.startswith("mailto:"))


def read_licence(declared: Declared, base: str | None, policy: URLPolicy) -> str | None:
    for text in _licences(declared):
        if re.fullmatch(_LICENCE_NAME, text):
            return text
        if " " not in text.strip() and (url := first_permitted([text], base, policy)):
            return url
    return None


def images(declared: Declared) -> Iterator[str]:
    yield from declared.meta_values("og:image", "og:image:url")
    for thing in declared.json_ld.subjects:
        value = thing.get("image")
        urls = [image.get("url") for image in declared.json_ld.objects(value)]
        yield from declared.json_ld.texts(urls or value)
    yield from declared.meta_values("twitter:image")


def _licences(declared: Declared) -> Iterator[str]:
    yield from (link.get("href") for link in declared.links("license"))
    yield from declared.values("license", "dcterms.license")
    anchors = [anchor for anchor in declared.tagged["a"] if "licen" in anchor.source]
    for anchor in anchors[: -MAX_TRIES - 1 : -1]:
        is_declared = "license" in anchor.get("rel")
        if is_declared or "creativecommons.org/" in anchor.source:
            around = " ".join(it.tag + marks(it) for it in declared.places.ancestors(anchor))
            if "figure" not in around and (is_declared or "footer" in around):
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


def _turns_page(anchor: Node) -> bool:
    """Tell a pager's link from a slider's, and from one that is titled as another story."""
    is_numbered = re.search(_PAGE_NUMBER, anchor.get("href"))
    if "next" in anchor.get("rel").lower().split():
        return bool(re.fullmatch(_NEXT_LABEL, anchor.text(MAX_ITEMS)[:MAX_ITEMS]))
    names = f"{marks(anchor)} {anchor.get('aria-label')} {anchor.get('title')}".lower()
    return bool(is_numbered and re.search(_NEXT_MARK, names))
