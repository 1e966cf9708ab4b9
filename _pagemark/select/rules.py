"""The rules that make the runs outside posts and records read well, in the order of their use."""

from __future__ import annotations

from collections.abc import Callable

from ..dom import names
from . import holes, junk, products
from .choice import Choice

_PROSE = names("article documentation")
_TEXTS = _PROSE | names("generic product service")
_OFFERS = names("product service")
_ALL = _TEXTS | names("collection discussion listing")

# Each rule, and the page types that it is for. What one rule drops, no later one keeps.
RULES: tuple[tuple[Callable[[Choice], None], frozenset[str]], ...] = (
    (junk.drop_comments, names("article")),
    (junk.drop_advertisements, _TEXTS - {"service"}),
    (junk.drop_closing_sections, _PROSE | {"service", "product"}),
    (junk.drop_contents, _ALL),
    (products.drop_business, names("product")),
    (products.keep_description, names("product")),
    (holes.keep_recipe, names("article generic service")),
    (holes.keep_plain_markup, _ALL),
    (junk.drop_entry_links, names("documentation")),
    (holes.keep_manual_whole, names("documentation")),
    (junk.drop_copies, _ALL),
    (junk.drop_pull_quotes, names("article")),
    (holes.keep_inserts, _PROSE),
    (holes.keep_code_lists_and_captions, _ALL),
    (holes.keep_lists_whole, _TEXTS),
    (holes.keep_summary, _PROSE | {"service"}),
    (products.drop_prompts, _OFFERS | {"collection"}),
    (products.join_figures, _OFFERS),
    (products.even_units, _OFFERS),
    (junk.drop_controls, _ALL),
    (holes.join_small_units, _TEXTS),
    (junk.drop_strays, _ALL),
    (junk.trim_edges, _TEXTS),
    (holes.match_headings, _ALL),
    (products.drop_ornaments, _OFFERS),
)


def apply_rules(choice: Choice) -> None:
    page_type = choice.scored.page_type.value
    for rule, page_types in RULES:
        if page_type in page_types:
            rule(choice)
    if not any(choice.keep):
        best = choice.scores.index(max(choice.scores))
        choice.keep[best], choice.reasons[best] = True, "nothing else is left"
