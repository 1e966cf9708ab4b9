"""A page's metadata: each field from the most trusted source that gives it."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from itertools import chain
from typing import Any, NamedTuple

from ..dom import Node, Tree
from ..options import URLPolicy
from ..urls import base_url
from .authors import declared_authors, shown_author
from .byline import read_byline
from .dates import read_date
from .declared import Declared
from .language import declared_language
from .publication import MODIFIED_KEYS, byline_dates, declared_dates, lone_date
from .references import first_permitted, images, next_pages, read_licence
from .site import Site
from .text import first, heading_text
from .title import read_title
from .topics import read_breadcrumbs, read_categories, read_tags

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

    @property
    def body(self) -> str | None:
        from .bodies import declared_body

        return declared_body(self)


def read_metadata(
    tree: Tree, url: str | None, max_date: date | str | None, policy: URLPolicy = _USUAL_POLICY
) -> Metadata:
    """Read a page's metadata. Dates after `max_date` are passed over."""
    declared = Declared(tree)
    base = base_url(declared.tagged["base"], url)
    canonical_url = declared.canonical_url(base)
    site_name = first(declared.values("og:site_name", "publisher", "application-name"))
    site = Site(url or canonical_url, site_name)
    title, headline = read_title(declared, site)
    language = declared_language(tree.root, declared)

    def first_date(texts: Iterable[str]) -> str | None:
        dates = filter(None, (read_date(text, language) for text in texts))
        return first(day for day in dates if day.partition("T")[0] <= str(max_date or date.max))

    authors = declared_authors(declared)
    author = first(name for name in authors if not site.is_named(name))
    published = first_date(declared_dates(declared, url or canonical_url))
    place = tree.elements.index(headline) if headline else 0
    byline = [] if author and published else read_byline(tree, place)
    shown = byline_dates([] if published else byline)
    # Beyond the byline, a product's dates are its reviews'.
    further = () if "product" in declared.types else lone_date(tree, place)
    descriptions = declared.values("og:description", "description")
    return Metadata(
        title=title,
        h1=first(map(heading_text, declared.tagged["h1"])),
        description=declared.meta.get("description") or first(descriptions),
        author=author or shown_author(byline) or first(authors),
        site_name=site_name,
        published_time=published or first_date(chain(shown.plain, shown.updates, further)),
        modified_time=first_date(chain(declared.values(*MODIFIED_KEYS), shown.updates)),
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
        url=url or canonical_url,
        base=base,
        headline=headline,
        schema_types=frozenset(declared.types),
        declared=declared,
    )
