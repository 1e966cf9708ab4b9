"""Each rule of selection, on scores that the test sets, so that retraining cannot hide a loss."""

# ruff: noqa: E501

from typing import NamedTuple
from unittest import mock

import pytest

import pagemark
from _pagemark.select import selection
from _pagemark.select.scoring import Scored

ONE, TWO, THREE = (
    "A wooden hull lasts for decades if it is kept dry inside and damp outside. Sponge out the"
    " bilge after every trip, and leave the cover loose enough for air to pass under it.",
    "Varnish fails first where the sun reaches it, so look at the thwarts and the top of the"
    " transom each spring. Sand dull patches lightly and give them two thin coats.",
    "Seams open when the planks dry out over the winter. Do not fill them at once, because the"
    " wood swells again within a week of launching and would crush the filler.",
)
LEAD = (
    "An old dinghy asks for little more than a dry winter and an afternoon in spring, and it pays"
    " that back on the first calm morning of the season."
)
TEASER = "<div class=card><img src=/{0}.jpg><h3><a href=/{0}>Ten things to know about your {0}</a></h3><p>Every sailor has {0}.</div>"
RECIPE = """<script type="application/ld+json">{"@type": "Recipe", "recipeInstructions":
    ["Warm the tar in a pan of water.", "Only declared, and never shown."]}</script>"""
# So much that the page does not count as small.
FOOTER = f"<footer><p>{'Small print. ' * 90}</p></footer>" * 3


def text(middle="", end="", start="", after=""):
    body = f"<h1>Dinghies</h1>{start}<p>{ONE}</p>{middle}<p>{TWO}</p><p>{THREE}</p>{end}"
    return f"<title>Dinghies</title><main><div class=text>{body}</div>{after}</main>{FOOTER}"


def each(template, *values):
    return "".join(template.format(value) for value in values)


class Case(NamedTuple):
    rule: str
    html: str
    doubted: tuple = ()  # the starts of the runs that get a low score
    has: tuple = ()
    lacks: tuple = ()
    page_type: str = "article"
    doubt: float = 0.2


CASES = [
    Case(
        "drop_comments", text(after="<div class=comments><p>Thanks a lot!</div>"), lacks=["Thanks"]
    ),
    Case("drop_advertisements", text("<div class=ad><p>Buy a mattress.</div>"), lacks=["mattress"]),
    Case(
        "even_slots",
        text(
            each(f"<div><h3>{{0}} skiff</h3><div class=buy>Buy</div><p>{ONE} {{0}}</div>", *"ABC")
        ),
        doubted=("A skiff", "B skiff", "C skiff", "Buy"),
        has=["### A skiff", "### C skiff"],
        lacks=["Buy"],
    ),
    Case(
        "even_slots",
        text("<ul>" + each(f"<li><div>May {{0}}</div><p>{ONE} {{0}}</li>", 3, 4, 5) + "</ul>"),
        doubted=("May",),
        has=["May 3", "May 5"],
    ),
    Case(
        "join_pairs",
        text("<div><div class=key>Length:</div><div><a href=/l>Four metres</a></div></div>"),
        has=["**Length:** [Four metres]"],
    ),
    Case(
        "match_headings",
        text("<div><button aria-expanded=false>1. Planking</button><p>Steam each plank.</div>"),
        doubted=("1. Plank",),
        has=["**1. Planking**\n\nSteam"],
        doubt=0.01,
    ),
    Case(
        "match_headings",
        text("<div><div class=label>Share with</div><button>Friends</button></div>"),
        doubted=("Share with",),
        lacks=["Share"],
        doubt=0.6,
    ),
    Case("drop_advertisements", text("<p>Anzeige</p>"), lacks=["Anzeige"]),
    Case(
        "drop_closing_sections",
        text(end="<p>Lesen Sie auch<p>Fair winds to you."),
        lacks=["Lesen"],
        has=["Fair winds"],
    ),
    Case(
        "drop_closing_sections",
        text(end="<h2>Related posts</h2><p>Ten knots that every sailor should know.</p>"),
        lacks=["Related", "knots"],
    ),
    Case(
        "drop_contents",
        text(
            start=f"<ul>{each('<li><a href=#{0}>{0}</a>', 'Oars', 'Sails', 'Ropes')}</ul>",
            end=each("<h2>{0}</h2><p>Keep {0} dry.", "Oars", "Sails", "Ropes"),
        ),
        has=["## Sails"],
        lacks=["- [Sails]"],
    ),
    Case(
        "keep_recipe",
        text(
            end="<div><h2>Zutaten</h2><div>200 g Mehl</div><div>2 Eier</div><div>Salz</div></div>"
        ),
        doubted=("Zutaten", "200", "2 Eier", "Salz"),
        doubt=0.01,
        has=["Zutaten", "200 g Mehl", "Salz"],
    ),
    Case("keep_plain_markup", f"<main><h1>T</h1><p>{ONE}<p>Yes.</main>", ("Yes",), ["Yes."]),
    Case(
        "keep_manual_whole",
        text("<h4>fn row(&self)</h4><p><a href=/o>Oars</a></p><div class=feedback>Useful?</div>"),
        doubted=("fn row", "Oars", "Useful"),
        doubt=0.01,
        has=["#### fn row(&self)", "Oars"],
        lacks=["Useful"],
        page_type="documentation",
    ),
    Case(
        "drop_entry_links",
        text(
            each(
                "<div>1.{0}.0 · <a href=/s>Source</a></div><h4>fn f{0}()</h4><p>It is {0}.", 1, 2, 3
            )
        ),
        has=["fn f2()"],
        lacks=["Source"],
        page_type="documentation",
    ),
    Case(
        "drop_copies",
        text(after=f"<div class=m><p>{TWO}</div>"),
        lacks=[f"{THREE}\n\n{TWO}"],
        page_type="service",
    ),
    Case(
        "drop_copies",
        text(
            "<p>Oars.<p>Sails.<p>Masts.<h2>Step 2: Varnish the thwarts again</h2>",
            start="<p><a href=#two>Step 2: Varnish the thwarts again</a>",
        ),
        has=["## Step 2"],
        lacks=["[Step 2", "\nStep 2"],
    ),
    Case(
        "keep_lists_whole",
        text(end="<p>You will need:<ul><li><p>Pitch for seams.<li><p>Cotton for gaps.</ul>"),
        doubted=("Pitch", "Cotton"),
        has=["Pitch", "Cotton"],
    ),
    Case(
        "keep_lists_whole",
        text(end="<p>材料：<ul><li><p>Pitch for seams.<li><p>Cotton for gaps.</ul>"),
        doubted=("Pitch", "Cotton"),
        has=["Pitch", "Cotton"],
    ),
    Case(
        "drop_pull_quotes",
        text(
            "<blockquote>“Varnish fails first where the sun reaches it, so look at the thwarts”</blockquote>"
        ),
        lacks=["“Varnish"],
    ),
    Case("keep_inserts", text("<div class=warning>No bleach.</div>"), ("No bl",), ["No bleach."]),
    Case("keep_code_lists_and_captions", text("<pre>make</pre>"), ("make",), ["make"]),
    Case(
        "keep_code_lists_and_captions",
        text(end="<table><tr><td>Tar<td>2</table>"),
        ("Tar",),
        ["| Tar |"],
    ),
    Case(
        "keep_code_lists_and_captions",
        text("<figure><img src=/a.jpg><figcaption>Afloat</figcaption></figure>"),
        doubted=("Afloat",),
        has=["a.jpg", "Afloat"],
    ),
    Case(
        "keep_lists_whole",
        text(
            "<ol><li><p>Scrape off all the old paint.<li><p>Prime.<li><p>Paint it twice over.</ol>"
        ),
        doubted=("Prime",),
        has=["2. Prime."],
    ),
    Case(
        "keep_lists_whole",
        text(f"<table>{each('<tr><td><h4>{0}</h4><td><p>{0} kg', 11, 12)}</table>"),
        doubted=("11", "12"),
        has=["11 kg", "12 kg"],
    ),
    Case(
        "keep_answers",
        text(
            end=each("<div class=q>Q: Is it {0}?</div><div>A: Not {0}.</div>", "oak", "ash", "elm")
        ),
        doubted=("Q:", "A:"),
        has=["Is it elm?", "Not elm."],
        doubt=0.1,
    ),
    Case("keep_lead", text(start="<div>May</div>"), doubted=(ONE, "May"), has=[ONE], lacks=["May"]),
    Case("keep_lead", text(start=f"<h2>{LEAD}</h2>"), (LEAD,), [LEAD], ["## "]),
    Case("keep_near_misses", text(end=f"<p>{LEAD}</p>"), (LEAD,), [LEAD], doubt=0.4),
    Case(
        "drop_teasers",
        text(after=each(TEASER, "knots", "sails", "oars")),
        lacks=["Ten things", "Every sailor"],
    ),
    Case(
        "keep_declared",
        RECIPE
        + text(
            end="<div>Warm the tar in a pan of water.</div><div>Then buy our own brand of tar.</div>"
        ),
        doubted=("Warm", "Then"),
        has=["Warm the tar"],
        lacks=["Then buy", "Only declared"],
    ),
    Case(
        "keep_answers",
        text("<button>Is it oak?</button><div>It is larch.</div>"),
        doubted=("Is it", "It is"),
        has=["**Is it oak?**\n\nIt is larch."],
        doubt=0.1,
    ),
    Case(
        "keep_answers",
        text(
            end=each("<div><h3>Is it {0}?</h3><div>No, not {0}.</div></div>", "oak", "ash", "elm")
        ),
        doubted=("Is it", "No,"),
        has=["### Is it elm?\n\nNo, not elm."],
    ),
    *(
        Case("drop_interface", text(f"<p>{line}</p>"), ("Q",), lacks=["Quay"], doubt=0.8)
        for line in (
            "Quay News: sign up for our newsletter",
            "Quay shop: something went wrong",
            "Quay dues are {{ price }}",
        )
    ),
    Case(
        "drop_interface",
        text("<p>Czytaj też: <a href=/w>Wiosła</a></p><p>Type <code>{{ name }}</code>.</p>"),
        doubted=("Czytaj", "Type"),
        has=["{{ name }}"],
        lacks=["Wiosła"],
        doubt=0.8,
    ),
    Case("drop_advertisements", text("<h3>Advertisement</h3>"), ("Adv",), lacks=["Advert"]),
    Case("keep_near_misses", text("<div>One year</div>"), ("One",), ["One year"], doubt=0.35),
    Case("drop_controls", text("<button>Show all</button>"), lacks=["Show all"]),
    Case(
        "join_small_units",
        text(
            f"<div>{each('<div class=r><div>{0}</div><div>m</div><div>rope</div></div>', 2, 3, 4)}</div>"
        ),
        doubted=("3",),
        has=["2 m rope\n\n3 m rope"],
    ),
    Case("drop_strays", text("<div>12</div><p>|</p><p>$5</p>"), has=["$5"], lacks=["12", "|"]),
    Case("drop_strays", text("<p>* * *</p>"), has=["\n---\n"]),
    Case("trim_edges", text(start="<div>4 min read</div>"), lacks=["min read"]),
    Case("trim_edges", text(end="<p><a href=/>Go home</a></p>"), lacks=["Go home"]),
    Case("match_headings", text("<h2>Varnish</h2>"), doubted=("Varnish\0",), has=["## Varnish"]),
    Case(
        "match_headings",
        text("<h2>Offers</h2><div>Ten off</div><h3>Now</h3><div>Go</div><h2>Spring</h2>"),
        doubted=("Ten off", "Go"),
        doubt=0.01,
        lacks=["Offers"],
    ),
    Case(
        "match_headings",
        text(end=each("<h3>impl {0} for Hull</h3>", "Send", "Sync")),
        has=["\nimpl Send for Hull\n\nimpl Sync for Hull"],
        page_type="documentation",
    ),
]


def holds(case):
    def score(evidence, types, forest):
        doubted = (*case.doubted, "Small print")
        scores = [
            case.doubt if f"{run.text}\0".startswith(doubted) else 0.9 for run in evidence.runs
        ]
        scores = [
            0.0 if run.text.startswith("Small") else s for run, s in zip(evidence.runs, scores)
        ]
        return Scored(evidence, types, scores, frozenset())

    with mock.patch.object(selection, "score", score):
        markdown = pagemark.extract(case.html, page_type=case.page_type).markdown
    has_all = all(phrase in markdown for phrase in case.has)
    return has_all and not any(phrase in markdown for phrase in case.lacks), markdown


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.rule)
def test_a_rule_has_its_effect_and_no_other_rule_has_it(case, monkeypatch):
    is_right, markdown = holds(case)
    assert is_right, markdown
    others = [entry for entry in selection.RULES if entry[0].__name__ != case.rule]
    monkeypatch.setattr(selection, "RULES", others)
    is_right, markdown = holds(case)
    assert not is_right, markdown


def test_every_rule_for_texts_has_a_case():
    for_texts = {
        rule.__name__
        for rule, types in selection.RULES
        if "article" in types or "documentation" in types
    }
    assert for_texts <= {case.rule for case in CASES}


def test_cards_that_the_text_goes_on_after_are_no_teasers():
    after = each(TEASER, "knots", "sails", "oars") + f"<p>{LEAD}</p>"
    is_right, markdown = holds(Case("", text(after=after), has=["Every sailor has oars."]))
    assert is_right, markdown


def test_a_doubted_closing_heading_only_interrupts_a_sure_text(monkeypatch):
    monkeypatch.setattr("_pagemark.select.rules._SURE", 0.8)
    html = text(end="<h4>Related posts</h4><p>Ten knots.<p>Then launch her on a calm day.")
    is_right, markdown = holds(Case("", html, ("Related", "Ten"), ["Then launch"], ["Related"]))
    assert is_right, markdown
