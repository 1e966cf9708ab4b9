"""A page's metadata: each field from the most trusted source that gives it."""

from __future__ import annotations

from datetime import date
from functools import cache
from typing import Any, NamedTuple

from ..dom import Node, Tree
from ..options import URLPolicy
from ..urls import base_url
from .byline import DateFinder, read_author, read_byline
from .declared import Declared, text_of
from .language import declared_language
from .markup import first, heading_text
from .title import Site, first_h1, read_title
from .topics import (
    first_permitted,
    images,
    next_pages,
    read_breadcrumbs,
    read_categories,
    read_licence,
    read_tags,
)

_USUAL_POLICY = URLPolicy()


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
    tree: Tree, url: str | None, max_date: date | str | None, policy: URLPolicy = _USUAL_POLICY
) -> Metadata:
    """Read a page's metadata. Dates after `max_date` are passed over."""
    declared = Declared(tree)
    base = base_url(declared.tagged["base"], url)
    canonical_url = declared.canonical_url(base)
    url = url or canonical_url
    site_name = _site_name(declared)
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
        h1=first_h1(declared),
        description=declared.meta.get("description") or first(descriptions),
        author=read_author(declared, site, headline, byline),
        site_name=site_name,
        published_time=published,
        modified_time=modified,
        language=language,
        canonical_url=canonical_url,
        image=first_permitted(images(declared), base, policy),
        tags=read_tags(declared, headline),
        categories=read_categories(declared, headline),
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


def _site_name(declared: Declared) -> str | None:
    name = first(declared.values("og:site_name", "publisher"))
    if name:
        return name
    # Some templates fill in the page's title here.
    titles = {declared.meta.get("twitter:title"), *declared.values("og:title", "headline")}
    titles.update(map(heading_text, declared.tagged["h1"][:1]))
    websites = map(text_of, declared.json_ld.of_type({"website"}))
    name = first(text for text in websites if text not in titles)
    return name or declared.meta.get("application-name")
