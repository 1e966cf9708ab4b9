"""The measures of structure, and the labels that they are taken against."""

import json
import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest

import pagemark
from tools import answer_key, corpus, manuals, markup_labels
from tools.structure_measures import blemishes, figures, lost_parts, pair_up, scores


def soup(source):
    pytest.importorskip("lxml")
    return markup_labels.parse(source)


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
    pytest.importorskip("lxml")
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


@pytest.mark.usefixtures("corpus")
@pytest.mark.parametrize(
    ("name", "count"),
    [("magic-html", 133), ("fundus", 138), ("harvest", 52), ("recipes", 338), ("products", 63)],
)
def test_every_page_of_a_corpus_is_read(name, count):
    pytest.importorskip("lxml")
    pages = corpus.load(name)
    assert len({each.name for each in pages}) == count
    assert all(each.url and (each.text or each.product) for each in pages)
    assert "<" in pages[0].html()


def test_a_nested_post_is_no_part_of_its_parent():
    source = """<div class=post><p>Why?<i>Click to expand</i></p>
        <div class=post><b data-name=Bo></b><p>Because.</p><p>Really.</p></div></div>
        <div class=post><b data-name=Cy></b><p><img src=a.png></p></div>"""
    selectors = {"post": ".post", "body": "p", "author": "b@data-name", "without": "i"}
    assert answer_key.read_posts(soup(source), selectors) == [
        corpus.Post("Why?"),
        corpus.Post("Because. Really.", ("Bo",)),
    ]


def test_a_title_counts_once_for_each_place_that_it_links_to():
    source = "".join(f"<li><a href={url}><h3>Hat</h3></a> $5</li>" for url in ("/a", "/a", "/b"))
    assert answer_key.read_titles(soup(source), {"record": "li", "title": "h3"}) == ["Hat", "Hat"]


def test_the_key_names_each_page_once():
    entries = json.loads(answer_key.KEY.read_bytes())
    assert sum(len(entry["pages"].split()) for entry in entries) == len(answer_key.entries())


@pytest.mark.usefixtures("corpus")
def test_the_key_labels_the_pages_that_it_names():
    pytest.importorskip("lxml")
    pages = [each for each in corpus.load("wcxb") if each.name in answer_key.entries()]
    assert len(pages) == len(answer_key.entries())
    for each in map(answer_key.labelled, pages[::10]):
        assert each.posts if each.page_type == "discussion" else each.records
