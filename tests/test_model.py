"""The model's arithmetic, and a floor under its accuracy."""

from itertools import product

import pytest

import _choice
import _score
import pagemark
from _features import logistic
from tools import evaluate


def test_a_forest_adds_one_leaf_from_each_tree():
    forest = _score.Forest("1,1 0:.5 -40 1:2 8 0:3 16 24 1:2 100 -100 4")
    for first, second in product((0, 0.5, 0.6, 3, 9), (1, 2, 3)):
        one = -40 if first <= 0.5 else 8 if second <= 2 else 16 if first <= 3 else 24
        total = one + (100 if second <= 2 else -100) + 4
        leaves = forest.reach(0, (first,)) & forest.reach(1, (second,))
        assert forest.predict(leaves) == logistic(total / _score.LEAF_STEPS)


def test_the_weights_fit_the_features(monkeypatch, root):
    """A row of another length would be cut short in silence: the features changed, so retrain."""
    reach, lengths = _score.Forest.reach, set()

    def measure(forest, row, values):
        lengths.add(len(values) - len(forest._cuts[row]))
        return reach(forest, row, values)

    monkeypatch.setattr(_score.Forest, "reach", measure)
    pagemark.extract((root / "examples" / "guide.html").read_bytes())
    assert lengths == {0}
    assert {*_score.load_model().types, "generic"} == set(pagemark.PageType)


def test_the_model_knows_the_markup_that_the_rules_look_for():
    """A path holds only clues that have a weight."""
    sought = (
        _choice._COMMENTS | _choice._CAPTIONS | _choice._FRAME | _choice._INSERTS | _choice._ADS
    )
    assert {*sought, "<a", "<blockquote", "respond"} <= _score.load_model().lexicon[0].keys()


# The shipped model was trained on these pages. The floors catch damage; they predict nothing.
FLOORS = {
    "WCXB F1": 0.892,
    "page type right": 0.95,
    "scrapinghub F1": 0.97,
    "trafilatura set F1": 0.935,
    "Mozilla F1": 0.96,
}


def test_accuracy_floors(corpus):
    figures = evaluate.figures([evaluate.run(page) for page in corpus.load()])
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
