"""The model's arithmetic, and a floor under its accuracy."""

from itertools import product

import pytest

import pagemark
from _pagemark.select import rules as _choice
from _pagemark.select import selection as _score
from _pagemark.select.features import logistic
from tools import evaluate, packing


def test_a_forest_adds_one_leaf_from_each_tree():
    trees = [(0, 0.5, -40, (1, 2, 8, (0, 3, 16, 24))), (1, 2, 145, -99), 4]
    forest = _score.Forest(packing.write_forest([1, 1], trees))
    for first, second in product((0, 0.5, 0.6, 3, 9), (1, 2, 3)):
        one = -40 if first <= 0.5 else 8 if second <= 2 else 16 if first <= 3 else 24
        total = one + (145 if second <= 2 else -99) + 4
        leaves = forest.rule_out(0, (first,)) | forest.rule_out(1, (second,))
        assert forest.predict(leaves) == logistic(total / _score.LEAF_STEPS)


def test_a_weight_that_cannot_be_packed_is_refused():
    with pytest.raises(ValueError, match="too large"):
        packing.write_forest([1], [(0, 1, -100, 0)])


def test_the_model_can_be_read_in_words():
    parts = {
        "path": packing.write_weights({"nav": -3, "post": 2, "menu": -3}),
        "types": packing.write_types(["article", "product"], {"@offer": [-2, 9]}),
        "quality": packing.write_forest([2], [(1, 0.25, -4, 7)]),
    }
    assert packing.describe(parts).splitlines() == [
        *("# path", "-3 menu nav", "2 post", ""),
        *("# types", "clue article product", "@offer -2 9", ""),
        *("# quality", "features in rows of 2", "(f1 <= .25 ? -4 : 7)"),
    ]


def test_the_weights_fit_the_features(monkeypatch, root):
    """A row of another length would be cut short in silence: the features changed, so retrain."""
    rule_out, lengths = _score.Forest.rule_out, set()

    def measure(forest, row, values, *leaves):
        lengths.add(len(values) - len(forest._rows[row]))
        return rule_out(forest, row, values, *leaves)

    monkeypatch.setattr(_score.Forest, "rule_out", measure)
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
