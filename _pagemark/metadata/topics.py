"""How a site files a page and what it links to: tags, breadcrumbs, picture, licence, next page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..dom import Node, names
from ..options import URLPolicy
from ..urls import permitted
from .declared import Declared, JsonLd, Thing, text_of
from .markup import MAX_ITEMS, MAX_LENGTH, first, join_parts, marks, trim

_LIST_SEPARATOR = "[,;，、|]"
_MAX_NAME_LENGTH = 100
_MAX_GROUPS = 3  # of links or of breadcrumbs that are tried
_NO_TOPICS = names("uncategorized uncategorised null undefined")
_MAX_TRAIL_ELEMENTS = 120  # a larger box is only named after the breadcrumbs in it
_CRUMB_TAGS = names("a li")
_NO_CRUMB_TAGS = names("svg button h1")
_TRAIL_LABEL = r"(?i).*:|you are here|sie sind hier|breadcrumbs?"
_ARROWS = " >›»→/|·•‹«<-–—\\"


def read_tags(declared: Declared, headline: Node | None) -> tuple[str, ...]:
    def sources() -> Iterator[Iterable[str]]:
        yield _split(declared.every_meta("article:tag"))
        yield _split(_of_subjects(declared.json_ld, "keywords"))
        yield _linked(declared, "tag", headline)
        yield _split(declared.meta_values("news_keywords"))
        yield _split(declared.meta_values("keywords"))

    return _first_list(sources())


def read_categories(declared: Declared, headline: Node | None) -> tuple[str, ...]:
    def sources() -> Iterator[Iterable[str]]:
        yield declared.every_meta("article:section")
        yield _of_subjects(declared.json_ld, "articleSection")
        yield _of_subjects(declared.json_ld, "recipeCategory")
        yield _of_subjects(declared.json_ld, "category")
        yield _linked(declared, "category", headline)

    return _first_list(sources())


def read_breadcrumbs(declared: Declared) -> tuple[str, ...]:
    """Return the names on the way from the site's start to the page."""
    json_ld = declared.json_ld
    trails = json_ld.of_type({"breadcrumblist"})
    trails += [it for thing in json_ld.subjects for it in json_ld.objects(thing.get("breadcrumb"))]
    for trail in trails[:_MAX_GROUPS]:
        if crumbs := _declared_trail(trail, json_ld):
            return crumbs
    boxes = (node for node in declared.tree.elements if "rumb" in node.source)
    for box in islice(filter(_is_trail, islice(boxes, MAX_ITEMS)), _MAX_GROUPS):
        if len(crumbs := _shown_trail(box)) > 1:
            return crumbs
    return ()


def _first_list(sources: Iterable[Iterable[str]]) -> tuple[str, ...]:
    """Return the names of the first source that has any, each once."""
    for source in sources:
        found: dict[str, str] = {}
        for text in islice(source, MAX_ITEMS):
            name = text.strip().removeprefix("#")
            if 0 < len(name) <= _MAX_NAME_LENGTH and "://" not in name:
                found.setdefault(name.casefold(), name)
        if topics := tuple(name for key, name in found.items() if key not in _NO_TOPICS):
            return topics
    return ()


def _split(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield from re.split(_LIST_SEPARATOR, text, maxsplit=MAX_ITEMS)


def _of_subjects(json_ld: JsonLd, key: str) -> list[str]:
    lists = (json_ld.texts(thing[key]) for thing in json_ld.subjects if key in thing)
    return next(filter(None, lists), [])


def _linked(declared: Declared, relation: str, headline: Node | None) -> Iterator[str]:
    """Yield the texts of the links with this `rel` in the main content. Teasers have them too."""
    anchors = (anchor for anchor in declared.related_anchors if relation in anchor.source)
    # WordPress gives its categories `rel="category tag"`.
    kinds = ((anchor, anchor.get("rel").lower().split()) for anchor in islice(anchors, MAX_ITEMS))
    links = [anchor for anchor, kind in kinds if kind[:1] == [relation]]
    for _ in range(_MAX_GROUPS):
        if not links:
            return
        around = declared.places.ancestors(links[0])
        box = next((node for node in around if node.tag not in ("li", "span")), links[0])
        group = set(islice(box.walk(), MAX_LENGTH)) | {links[0]}
        if declared.places.belongs(links[0], headline):
            yield from (trim(link.text(MAX_ITEMS)) for link in links if link in group)
            return
        links = [link for link in links if link not in group]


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
    inner = list(islice(node.walk(), _MAX_TRAIL_ELEMENTS))
    return len(inner) < _MAX_TRAIL_ELEMENTS and any(other.tag == "a" for other in inner)


def _shown_trail(box: Node) -> tuple[str, ...]:
    crumbs: list[str] = []
    pending = box.children[::-1]
    while pending and len(crumbs) < MAX_ITEMS:
        node = pending.pop()
        if isinstance(node, str):
            crumbs.append(node[:MAX_LENGTH])
        elif node.hidden or node.tag in _NO_CRUMB_TAGS:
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

_IMAGE_KEYS = ("og:image", "og:image:secure_url", "og:image:url")
_OTHER_IMAGE_KEYS = ("twitter:image", "twitter:image:src", "thumbnailurl")
_LICENCE_KEYS = ("license", "dcterms.license", "dc.rights.license", "dc.rights.uri")
_LICENCE_NAME = r"(?!.*\.[a-z]+$)[A-Z][^:/]{1,100}"  # such as "CC BY 4.0"
_PUBLIC_LICENCE = "creativecommons.org/"
_PICTURE_MARK = "caption|credit|photo"
_CREDIT_REACH = 3  # how far out a picture's credit may be marked
_MAX_LICENCE_LINKS = 3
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
    for anchor in anchors[: -_MAX_LICENCE_LINKS - 1 : -1]:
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
