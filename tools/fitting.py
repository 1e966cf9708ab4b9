"""Fit the model's parts with SciPy, scikit-learn and LightGBM, and write each as text."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import lightgbm
import numpy as np
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression

from _pagemark.select.model import STEP, Row
from _pagemark.select.rules import ADS, CAPTIONS, COMMENTS, FRAME, FURNITURE, INSERTS
from tools import model_text

SEED = 2  # of the sample of runs, and of the features that each tree may use
LEXICON_SIZE = 1100
LEXICON_MIN_SITES = (6, 10)  # a clue must be seen on this many sites: in markup, in text
LEXICON_PENALTIES = (60.0, 25.0)
SHAPE_PENALTY = 0.5
# Plain names that the corpora show too rarely to learn, and those that the rules look for.
# Each gets its weight here, in log-odds, unless it has earned one.
KNOWN_PATH_CLUES = {
    **dict.fromkeys((*ADS, *COMMENTS, *CAPTIONS, *FRAME, *FURNITURE), -0.7),
    **dict.fromkeys(
        "advertising breadcrumb cookies feedback gdpr respond sponsor".split(),
        -0.7,
    ),
    **dict.fromkeys("consent review reviews shipping".split(), -0.7),
    **dict.fromkeys((*INSERTS, "<figure", "<li", "<td"), 0.1),
}
# The same for page types: the words in the addresses that forum software makes, the generators of
# manuals, and a declared recipe. Each gets at least this weight for its type.
KNOWN_TYPE_CLUES = {
    "discussion": dict.fromkeys(
        """/bbs /comments /discussion /discussions /forum /forums /question /questions /thread
        /threads -showthread -thread -viewtopic @discussionforumposting @qapage""".split(),
        1.9,
    ),
    "documentation": {"~manual": 3.8},
    "article": {"@recipe": 3.8},
}
TYPE_CLUES = 1000
TYPE_GRAIN = 3  # weights are multiples of this, and so compress better
TYPE_PASSES = 3
TYPE_LEAST_GAIN = 0.13  # in log loss, for which a weight is worth its bytes
TYPE_MIN_SITES = 5
# How far each source of clues to the page type is trusted, by its mark.
TYPE_TRUST = {"/": 2.0, "@": 1.5, ">": 0.7, "+": 0.7, "#": 0.7, "!": 0.7, "~": 2.0}
TYPE_BALANCE = 0.7  # from 0, where a rare type counts for little, to 1, where all count alike
TYPE_SCALE = 0.7  # smaller inputs need larger weights, so this sets the penalty
CUTS = 10
CONTENT_FOREST = {
    "num_iterations": 56,
    "num_leaves": 14,
    "learning_rate": 0.26,
    "lambda_l2": 200,
    "min_sum_hessian_in_leaf": 30,
    "feature_fraction": 0.6,
}
STRUCTURE_FOREST = {
    "lambda_l2": 5,
    "min_data_in_leaf": 12,
    "feature_fraction": 0.3,
}
QUALITY_FOREST = {
    "num_iterations": 14,
    "num_leaves": 5,
    "learning_rate": 0.35,
    "min_data_in_leaf": 20,
    "feature_fraction": 0.4,
}
_REPEATABLE = {"deterministic": True, "force_col_wise": True, "num_threads": 1, "verbose": -1}


class Clues:
    """A matrix with a row for each example and a column for each clue, in a fixed order."""

    def __init__(self, examples: Sequence[Collection[str]], sites: Sequence[str]) -> None:
        self.names = sorted(set().union(*examples))
        column = {name: number for number, name in enumerate(self.names)}
        columns = [column[clue] for clues in examples for clue in clues]
        rows = np.repeat(np.arange(len(examples)), [len(clues) for clues in examples])
        self.matrix = sparse.csr_matrix((np.ones(len(rows)), (rows, columns)))
        self.matrix.resize(len(examples), len(column))
        self._sites = np.unique(sites, return_inverse=True)[1]

    def common(self, rows: Any, min_sites: int) -> tuple[Any, list[str]]:
        """Return these rows, with only the clues that they have on enough sites."""
        matrix, sites = self.matrix[rows], self._sites[rows]
        by_site = sparse.csr_matrix((np.ones(len(sites)), (sites, np.arange(len(sites))))) @ matrix
        columns = np.flatnonzero(by_site.getnnz(axis=0) >= min_sites)
        return matrix[:, columns], [self.names[column] for column in columns]


def fit_lexicon(kinds: Sequence[Clues], rows: Any, labels: Any, weights: Any) -> dict[str, str]:
    """Fit a logistic regression, keep the clues that do most, and fit again."""
    parts = [clues.common(rows, sites) for clues, sites in zip(kinds, LEXICON_MIN_SITES)]
    matrix = sparse.hstack([matrix for matrix, _ in parts]).tocsr()
    clues = [(kind, name) for kind, (_, names) in enumerate(parts) for name in names]
    penalty = np.array(
        [SHAPE_PENALTY if re.match(r"#\d+:", n) else LEXICON_PENALTIES[kind] for kind, n in clues]
    )
    labels, weights = labels[rows], weights[rows]
    values = _logistic(matrix, labels, weights, penalty)
    worth = values**2 * (0.1 * matrix.T @ weights + penalty)
    # Very short words in markup are mostly scraps of generated names.
    worth *= [kind > 0 or len(name) > 2 or name[0] == "<" for kind, name in clues]
    best = np.argsort(-worth, kind="stable")[:LEXICON_SIZE]
    values = _logistic(matrix[:, best], labels, weights, 0.7 * penalty[best])
    tables = [{clue: round(value / STEP) for clue, value in KNOWN_PATH_CLUES.items()}, {}]
    for column, value in zip(best, values):
        if weight := round(value / STEP):
            tables[clues[column][0]][clues[column][1]] = weight
    return dict(zip(("MARKUP_CLUES", "TEXT_CLUES"), map(model_text.write_weights, tables)))


def _logistic(matrix: Any, labels: Any, weights: Any, penalty: Any) -> Any:
    """Labels here are shares and penalties differ by clue, which scikit-learn does not allow."""
    transposed = matrix.T.tocsr()
    scale = (0.15 * transposed.power(2) @ weights + penalty) ** -0.5

    def loss(scaled: Any) -> tuple[float, Any]:
        values = scaled * scale
        margins = matrix @ values
        total = weights @ (np.logaddexp(0, margins) - labels * margins) + penalty @ values**2 / 2
        errors = weights * (special.expit(margins) - labels)
        return total, (transposed @ errors + penalty * values) * scale

    start = np.zeros(len(scale))
    return scale * optimize.minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-6).x


def fit_types(clues: Clues, rows: Any, labels: Any, weights: Any) -> str:
    """Fit a softmax regression on the clues that matter most."""
    labels, weights = labels[rows], weights[rows]
    kinds = np.unique(labels, return_inverse=True)[1]
    totals = np.bincount(kinds, weights)
    weights = weights * (totals.mean() / totals[kinds]) ** TYPE_BALANCE
    matrix, names = clues.common(rows, TYPE_MIN_SITES)
    trust = TYPE_SCALE * np.array([TYPE_TRUST.get(name[0], 1.0) for name in names])
    matrix = (matrix @ sparse.diags(trust)).tocsr()
    regression = LogisticRegression(fit_intercept=False, max_iter=300, tol=1e-3)
    spread = np.asarray(matrix.power(2).sum(axis=0))[0] ** 0.25
    worth = abs(regression.fit(matrix, labels, weights).coef_).max(axis=0) * spread
    best = np.argsort(-worth, kind="stable")[:TYPE_CLUES]
    values = regression.fit(matrix[:, best], labels, weights).coef_.T * trust[best, None]
    # Only differences between the types count, so most of a clue's weights can be zero.
    values -= np.median(values, axis=1, keepdims=True)
    steps = _settle(values, matrix[:, best] != 0, kinds, weights, trust[best] ** -2)
    table = {names[c]: list(map(int, TYPE_GRAIN * row)) for c, row in zip(best, steps) if row.any()}
    for column, kind in enumerate(regression.classes_):
        for clue, value in KNOWN_TYPE_CLUES.get(kind, {}).items():
            row = table.setdefault(clue, [0] * len(regression.classes_))
            row[column] = max(row[column], TYPE_GRAIN * round(value / STEP / TYPE_GRAIN))
    return model_text.write_table(regression.classes_, table)


def _settle(values: Any, has_clue: Any, kinds: Any, weights: Any, penalties: Any) -> Any:
    """Round weights to grains one clue at a time, so that each makes up for the errors so far.

    Rounded all at once, the errors of a page's hundred clues add up to enough to change its type.
    """
    grain, has_clue = TYPE_GRAIN * STEP, has_clue.tocsc()
    truth = np.eye(values.shape[1])[kinds]
    margins = has_clue @ values
    rare_first = np.argsort(has_clue.getnnz(axis=0), kind="stable")
    for clue in np.tile(rare_first, TYPE_PASSES):
        rows = has_clue[:, clue].indices
        for kind, old in enumerate(values[clue]):
            chances = special.softmax(margins[rows], axis=1)[:, kind]
            slope = weights[rows] @ (chances - truth[rows, kind]) + penalties[clue] * old
            curve = weights[rows] @ (chances * (1 - chances)) + penalties[clue]
            best = old - np.clip(slope / curve, -grain, grain)
            is_worth_bytes = curve * best**2 / 2 > TYPE_LEAST_GAIN
            values[clue, kind] = grain * round(best / grain) * is_worth_bytes
            margins[rows, kind] += values[clue, kind] - old
    return np.round(values / grain)


def tabulate(cases: Sequence[Mapping[str, Row]]) -> tuple[list[str], Any]:
    """Return the features' full names, and a matrix with a row for each case."""
    keys = [(subject, name) for subject, row in cases[0].items() for name in row]
    values = [[case[subject][name] for subject, name in keys] for case in cases]
    return [".".join(key) for key in keys], np.array(values, float)


def fit_forest(
    names: Sequence[str], features: Any, labels: Any, weights: Any, settings: Mapping[str, Any]
) -> str:
    """Fit boosted trees that cut at numbers of two significant digits, and have whole leaves.

    Each tree is rounded before the next is fitted, which so makes up for the rounding.
    """
    cuts = [_round_cuts(column) for column in features.T]
    bins = np.column_stack([np.searchsorted(at, column) for at, column in zip(cuts, features.T)])
    settings = {"objective": "none", "min_data_in_bin": 1, "seed": SEED, **_REPEATABLE, **settings}
    booster = lightgbm.Booster(settings, lightgbm.Dataset(bins, labels, params=settings))
    bias = round(special.logit(np.average(labels, weights=weights)) / STEP)
    margins = np.full(len(labels), bias * STEP)

    def slopes(*_: object) -> tuple[Any, Any]:
        chances = special.expit(margins)
        return weights * (chances - labels), weights * chances * (1 - chances)

    def read(node: dict[str, Any], rows: Any) -> model_text.Tree:
        """Return a rounded tree, and add it to the margins of the rows that reach it."""
        if "leaf_value" in node:
            value = round(node["leaf_value"] / STEP)
            margins[rows] += value * STEP
            return value
        feature, place = node["split_feature"], int(node["threshold"])
        is_yes = bins[rows, feature] <= place
        yes, no = read(node["left_child"], rows[is_yes]), read(node["right_child"], rows[~is_yes])
        return yes if yes == no else model_text.Test(names[feature], cuts[feature][place], yes, no)

    trees: list[model_text.Tree] = [bias]
    for _ in range(settings["num_iterations"]):
        if booster.update(fobj=slopes):
            break  # nothing is left to split
        [tree] = booster.dump_model(1, booster.current_iteration() - 1)["tree_info"]
        trees.append(read(tree["tree_structure"], np.arange(len(labels))))
    return model_text.write_forest(trees)


def _round_cuts(column: Any) -> list[float]:
    distinct = np.unique(column)
    shares = np.linspace(0.01, 0.99, CUTS)
    places = distinct if len(distinct) <= CUTS else np.quantile(column, shares, method="lower")
    return sorted({float(f"{round(place, 3):.2g}") + 0.0 for place in places})
