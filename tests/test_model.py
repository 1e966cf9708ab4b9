"""The model's arithmetic, its features, and a floor under its accuracy."""

from itertools import product

import pytest

import pagemark
from _pagemark.metadata import read_metadata
from _pagemark.select import rules, scoring, weights
from _pagemark.select.evidence import Evidence
from _pagemark.select.model import Forest, load_model, logistic
from _pagemark.select.outline import Outline
from _pagemark.select.scoring import Features
from tools import evaluate, model_text
from tools.parallel import in_parallel

CARD = "<div class=card><img src=/{0}.png><h2><a href=/{0}>Boat {0}</a></h2><p>On sale.</p></div>"
PAGE = f"""<title>Sailing boats</title><meta name=description content="{"All about sailing. " * 3}">
<nav><a href=/>Home page</a></nav>
<article><h1>Sailing boats</h1><p>{"All about sailing. " * 3}</p><p>It costs $5.</p></article>
<div>{"".join(map(CARD.format, "ABC"))}</div>"""
PRICE, FIRST_CARD = 3, 4  # numbers of runs


def evidence_of(html, markup_weights=None):
    """With no weights, every first guess is a half."""
    tree = pagemark.parse(html)
    return Evidence(Outline(tree.root), read_metadata(tree, None, None), markup_weights or {}, {})


def test_a_forest_adds_one_leaf_from_each_tree():
    test = model_text.Test
    trees = [
        test("a.x", 0.5, -40, test("b.y", 2, 8, test("a.x", 3, 16, 24))),
        test("b.y", 2, 900, -99),
        4,
    ]
    forest = Forest(model_text.write_forest(trees))
    for x, y in product((0, 0.5, 0.6, 3, 9), (1, 2, 3)):
        one = -40 if x <= 0.5 else 8 if y <= 2 else 16 if x <= 3 else 24
        total = one + (900 if y <= 2 else -99) + 4
        assert forest.predict_from({"a": {"x": x}, "b": {"y": y}}) == logistic(total)


def test_the_model_is_text_that_names_its_features():
    assert [name for name in vars(weights) if name.isupper()] == list(model_text.PARTS)
    assert "run.linked <= " in weights.CONTENT_TREES
    assert {*load_model().types, "generic"} == set(pagemark.PageType)


def test_each_feature_is_what_its_name_says():
    evidence = evidence_of(PAGE)
    features, size = Features(evidence), 9 + 13 + 56 + 12 + 3 * (6 + 8)
    assert features.page() == pytest.approx(
        {
            "confidence": 0.5,
            "best_guess": 0.5,
            "main_mean": 0.5,
            "title_match": 4,
            "has_lead": True,
            "prices": 1,
            "size": size,
            "mass": size / 2,
            "mean": 0.5,
        }
    )
    style, group = evidence.paths[FIRST_CARD + 1].style, evidence.group_of[FIRST_CARD]
    assert features.slot(style) == pytest.approx(
        {
            "runs": 3,
            "per_unit": 1,
            "size_share": 24 / size,
            "mass_share": 24 / size,
            "mean": 0.5,
            "repeated": 1,
            "linked": 0,
            "from_title": 4,
            "density": 24 / 36,
            "has_lead": False,
        }
    )
    assert features.group(group) == pytest.approx(
        {
            "run_size": 7,
            "size_share": 14 / size,
            "mass_share": 14 / size,
            "mean": 0.5,
            "linked": 6 / 14,
        }
    )
    assert features.fork(group).node.tag == "body"
    assert features.fork(evidence.group_of[PRICE]).node.tag == "article"


def test_each_feature_of_a_run_is_what_its_name_says():
    evidence = evidence_of(PAGE, {"<p": 16, "<h1": -16, "card": -32})
    low, high = logistic(-16), logistic(16)
    mass = evidence.mass.all
    mean_weight = (16 * (56 + 12) - 16 * 13 - 32 * 18 - 16 * 24) / 132
    assert Features(evidence).run(PRICE) == pytest.approx(
        {
            "guess": 1,
            "wording": 0,
            "size": 12,
            "linked": 0,
            "tag": 1,
            "markup_below_best": 0,
            "markup_above_mean": 16 - mean_weight,
            "from_title": 2,
            "mass_from_title": (13 * low + 56 * high) / mass,
            "junk_from_title": (13 * high + 56 * low) / mass,
            "mass_before": (4.5 + 13 * low + 56 * high) / mass,
            "first_copy": -1,
            "previous": high,
            "next": logistic(-32),
        }
    )


class Even:
    """A forest that gives these chances in turn."""

    def __init__(self, *chances):
        self.chances = list(chances)

    def rule_out(self, subject, row, leaves=0):
        return 0

    def predict(self, leaves):
        return self.chances.pop(0)


def scores_as(page_type, *chances):
    types = {name: float(name == page_type) for name in load_model().types}
    return scoring.score(evidence_of(PAGE), types, Even(*chances)).scores


def test_the_runs_of_a_slot_share_one_score():
    scores = scores_as("listing", 0.1, 0.9, 0.9, 0.9, *(0.9, 0.6, 0.0), *(0.1, 0.2, 0.3))
    assert scores[FIRST_CARD:] == pytest.approx([0.5, 0.2] * 3)


def test_an_article_keeps_to_its_main_box():
    chances = (0.1, 0.9, 0.9, 0.9, *[0.3] * 6)
    assert scores_as("service", *chances) == pytest.approx(chances)
    scores = scores_as("article", *chances)
    assert scores[1:FIRST_CARD] == [0.9] * 3 and max(scores[FIRST_CARD:]) < 0.15


def test_the_modes_move_the_threshold(monkeypatch):
    html = "<title>T</title>" + "".join(f"<div>Line {n} {'word ' * 60}</div>" for n in range(9))

    def score(evidence, types, forest):
        return scoring.Scored(evidence, types, [0.9 - n / 10 for n in range(9)], frozenset())

    monkeypatch.setattr("_pagemark.select.selection.score", score)
    modes = ({"favor_precision": True}, {}, {"favor_recall": True})
    fewest, usual, most = (
        len(pagemark.extract(html, page_type="article", **mode).blocks) for mode in modes
    )
    assert fewest < usual < most


def test_quality_tells_a_plain_article_from_a_muddle(root):
    words = "oak ash elm fir yew teak pine lime".split()
    muddle = "".join(
        f"<div class={a}><a href=/{b}>{a} {b}</a> {b}</div><p>{b} $4" for a in words for b in words
    )
    plain = pagemark.extract((root / "examples" / "guide.html").read_bytes())
    assert pagemark.extract(muddle).quality + 0.1 < plain.quality


def test_the_model_knows_the_markup_that_the_rules_look_for():
    """A path holds only clues that have a weight."""
    sought = rules.COMMENTS | rules.ADS | rules.CAPTIONS | rules.FRAME | rules.INSERTS
    assert sought | rules.FURNITURE | {"<figure", "<td"} <= load_model().markup_weights.keys()


# The shipped model was trained on these pages. The floors catch damage; they predict nothing.
FLOORS = {
    "WCXB F1": 0.889,
    "page type right": 0.95,
    "scrapinghub F1": 0.97,
    "trafilatura set F1": 0.935,
    "Mozilla F1": 0.96,
    "magic-html F1": 0.9,
    "fundus F1": 0.955,
    "posts F1, wcxb": 0.97,
    "posts F1, harvest": 0.96,
    "right author, wcxb": 0.97,
    "record titles F1": 0.86,
    "whole recipes": 0.96,
    "price F1": 0.88,
    "SKU F1": 0.95,
    "tidy pages": 0.95,
}


def test_accuracy_floors(corpus):
    names = [name for name in evaluate.ALL_CORPORA if name != "manuals"]  # those vary by machine
    figures = evaluate.figures(in_parallel(evaluate.run, corpus.load(*names)))
    assert {name: figures[name] for name in FLOORS if figures[name] < FLOORS[name]} == {}


def test_the_modes_trade_precision_for_recall(corpus):
    pages = corpus.load("wcxb")[::15]
    modes = ({"favor_recall": True}, {}, {"favor_precision": True})
    found = [evaluate.figures([evaluate.run(page, **mode) for page in pages]) for mode in modes]
    precision, recall = (
        [each[f"WCXB {name}"] for each in found] for name in ("precision", "recall")
    )
    assert precision[0] < precision[1] < precision[2]
    assert recall[0] > recall[1] > recall[2]


@pytest.mark.parametrize("variant", ["scrambled", "nameless"])
def test_class_names_are_not_needed(corpus, variant):
    results = [evaluate.run(page, variant) for page in corpus.load("wcxb")[::15]]
    assert evaluate.figures(results)["WCXB F1"] > 0.84
