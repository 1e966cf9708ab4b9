"""The measures of structure, and the labels that they are taken against."""

import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest

import pagemark
from tools import corpus
from tools.structure_measures import blemishes, figures, lost_parts, pair_up, scores

pytest.importorskip("lxml")

from tools import manuals


def page(name, **labels):
    return corpus.Page(name, "page", Path("page.html"), None, **labels)


def document(text="", **fields):
    return SimpleNamespace(text=text, blocks=(), **fields)


def post(text, author):
    return SimpleNamespace(text=text, author=author)


def test_each_text_pairs_up_once_and_equal_texts_in_order():
    assert pair_up(["thanks", "thanks", "thanks"], ["Thanks!", "no", "thanks"], 0.8) == [
        (0, 0),
        (1, 2),
    ]


def test_a_pair_needs_most_of_its_words():
    assert pair_up(["a b c d x"], ["a b c d e"], 0.8) == [(0, 0)]
    assert pair_up(["a b c x y"], ["a b c d e"], 0.8) == []


def test_authors_count_among_the_posts_that_were_found():
    labels = [("one", ("Ann",)), ("two", ("Bo",)), ("three", ()), ("lost", ("Cy",))]
    thread = page("harvest", posts=tuple(corpus.Post(*label) for label in labels))
    posts = [post("one", "@ann"), post("two", None), post("three", "Di"), post("junk", "Cy")]
    assert figures([scores(thread, document(posts=posts))]) == {
        "posts F1, harvest": 0.75,
        "right author, harvest": 0.5,
    }


def test_records_are_compared_by_title():
    listing = page("shop", records=("Red hat", "Blue hat", "Scarf"))
    doc = document(records=[SimpleNamespace(title="red hat")])
    assert figures([scores(listing, doc)]) == {"record titles F1": 0.5}


def test_prices_are_decimals_and_a_guess_costs_precision():
    doc = document(product=SimpleNamespace(price="450.00", sku="A1"))
    priced = page("products", product=corpus.Product(("450",), ("B2", "A1")))
    unpriced = page("products", product=corpus.Product((), ("C3",)))
    found = figures([scores(priced, doc), scores(unpriced, doc)])
    assert found == {"price F1": pytest.approx(2 / 3), "SKU F1": 0.5}


def test_a_page_without_content_scores_nothing():
    labelled = page(
        "recipes",
        text="Boil the egg",
        posts=(corpus.Post("one", ("Ann",)),),
        records=("Hat",),
        product=corpus.Product(("1",), ("A",)),
    )
    found = pickle.loads(pickle.dumps(scores(labelled, None)))
    assert set(figures([found]).values()) == {0}


def test_each_chinese_character_is_a_word():
    found = scores(page("magic-html", text="你好世界"), document("你好朋友"))
    assert figures([found]) == {"magic-html F1": 0.5}


def test_a_mention_does_not_stand_in_for_a_term():
    manual = page("manuals", headings=("Files", "Methods"), terms=("open()", "close()"))
    assert lost_parts(manual, document("Methods\nopen ( )\nRemember to close it.")) == ["close()"]


def test_a_manual_is_labelled_without_its_furniture():
    source = """<h2>Menu</h2><main><h1>Files<a class=anchor>link</a></h1>
        <dl><dt>open(<i>path</i>)<dd>Opens.</dl><pre>f = open(p)</pre></main>"""
    assert manuals.read_labels(source, manuals.Generator("main", ".anchor")) == {
        "text": "Files open(path) Opens. f = open(p)",
        "headings": ["Files"],
        "terms": ["open(path)"],
        "code_blocks": ["f = open(p)"],
    }


@pytest.mark.parametrize(
    ("source", "kinds"),
    [
        ("<h2>A</h2><h3>B</h3><p>Text</p><p>$20</p><ul><li>3</ul>", []),
        ("<h2>A</h2><h2>B</h2><p>Text</p>", ["dangling heading"]),
        ("<p>Text</p><h2>A</h2>", ["dangling heading"]),
        ("<p>Text</p><p>(7)</p>", ["stray paragraph"]),
        (
            "<p>A <img src=/a.png alt=A></p><ul><li>B <img src=/a.png alt=B></ul>",
            ["repeated image"],
        ),
    ],
)
def test_blemishes(source, kinds):
    found = blemishes(pagemark.convert(source, "https://example.com/").blocks)
    assert [kind for kind, cases in found.items() if cases] == kinds


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("name", "count"),
    [("magic-html", 133), ("fundus", 138), ("harvest", 52), ("recipes", 338), ("products", 63)],
)
def test_every_page_of_a_corpus_is_read(name, count):
    pages = corpus.load(name)
    assert len({each.name for each in pages}) == count
    assert all(each.url and (each.text or each.product) for each in pages)
    assert "<" in pages[0].html()
