"""The measuring tools' own logic, without their timings."""

import re
import sys

import pytest

import pagemark
from tools import benchmark, hostile, pythons, regexes


@pytest.mark.parametrize("name", ["ordinary article", "one long word", "footnotes"])
def test_a_hostile_page_has_about_the_size_asked_for(name):
    assert 18_000 < len(hostile.page(name, 20_000).encode()) <= 20_000


def test_the_largest_benchmark_page_is_within_the_limit_on_elements():
    options = pagemark.Options()
    tree = pagemark.parse(hostile.page("ordinary article", options.max_input_bytes // 100))
    assert 100 * len(tree.elements) < options.max_elements


@pytest.mark.parametrize("feature", benchmark.FEATURES, ids=lambda feature: feature.name)
def test_each_timed_feature_gives_a_result(feature):
    assert feature.call(hostile.page("ordinary article", benchmark.SIZES["1KB"]).encode())


@pytest.mark.skipif(sys.version_info < (3, 11), reason="re._parser is new in 3.11")
def test_each_unbounded_repeat_is_pumped():
    found = set(regexes.pumps(re._parser.parse("<(?:x{1,9}|b+)(?=y*)")))
    assert found == {("<", "b"), ("", "<b"), ("<x", "y"), ("", "<xy")}


def test_this_python_is_among_those_found():
    assert pythons.find()[sys.version_info[:2]] == sys.executable
