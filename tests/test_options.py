"""Options, and the errors that a page can cause."""

import logging
import pickle
import re
from datetime import date, datetime

import pytest

import pagemark
from pagemark import Options

PAGE = "<main><h1>Guide</h1><p>Install the tool.</p></main>"


@pytest.mark.parametrize("name", Options.__annotations__)
def test_every_option_refuses_a_value_of_the_wrong_kind_by_name(name):
    with pytest.raises((TypeError, ValueError), match=f"invalid {name}: "):
        Options(**{name: 2.5})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("include_links", "no"),
        ("include_links", None),
        ("max_depth", None),
        ("max_depth", "10"),
        ("max_links", True),
        ("max_links", None),
        ("page_type", "blog"),
        ("link_style", "footnote"),
        ("select", "a ^ b"),
        ("select", ["main", 3]),
        ("exclude", "a,"),
        ("drop_patterns", "("),
        ("drop_patterns", [b"bytes"]),
        ("drop_patterns", re.compile(b"bytes")),
        ("target_language", "English"),
        ("require_metadata", ["title", "date"]),
        ("max_date", "yesterday"),
        ("url_policy", {"allow_mailto": True}),
        ("url_policy", None),
        ("logger", "pagemark"),
    ],
)
def test_likely_mistakes_name_the_option(name, value):
    with pytest.raises((TypeError, ValueError), match=f"invalid {name}: "):
        pagemark.extract(PAGE, **{name: value})


@pytest.mark.parametrize("call", [pagemark.extract, pagemark.convert, pagemark.parse])
def test_an_unknown_option_is_named(call):
    with pytest.raises(TypeError, match="unknown option: include_lynx"):
        call(PAGE, include_lynx=False)


def test_contradictory_options_are_named():
    with pytest.raises(ValueError, match="favor_precision and favor_recall"):
        pagemark.extract(PAGE, options=Options(favor_precision=True), favor_recall=True)


def test_options_must_be_options():
    with pytest.raises(TypeError, match="options must be an Options"):
        pagemark.extract(PAGE, options={"include_links": False})


def test_values_get_one_immutable_form():
    selectors = ["main"]
    options = Options(
        select=selectors,
        exclude=".ad",
        drop_patterns="ago$",
        page_type="article",
        max_date=datetime(2024, 5, 6, 7, 8),
        require_metadata=True,
    )
    selectors.append("nav")
    assert options.select == ("main",)
    assert options.exclude == (".ad",)
    assert options.drop_patterns == (re.compile("ago$"),)
    assert options.page_type is pagemark.PageType.ARTICLE
    assert options.max_date == date(2024, 5, 6)
    assert options.require_metadata == ("title", "published_time")
    assert hash(options) == hash(options.replace())
    assert Options(select=None, require_metadata=False) == Options()


def test_replace_leaves_the_original_alone():
    options = Options(max_links=5)
    assert options.replace(include_images=False) == Options(max_links=5, include_images=False)
    assert options.include_images
    with pytest.raises(AttributeError):
        options.max_links = 6


def test_the_limits_have_the_documented_defaults():
    options = Options()
    assert {name: getattr(options, name) for name in dir(options) if name.startswith("max_")} == {
        "max_date": None,
        "max_input_bytes": 10 * 2**20,
        "max_elements": 200_000,
        "max_depth": 256,
        "max_output_bytes": 2 * 2**20,
        "max_links": 1000,
        "max_images": 100,
        "max_table_cells": 10_000,
        "max_repeated_items": 200,
    }


def test_options_are_equal_if_they_have_the_same_effect():
    assert Options(include_links=True, max_depth=256) == Options()
    assert Options(encoding="gbk", diagnostics=True) == Options(diagnostics=True, encoding="gbk")
    assert Options(max_links=1000) != Options()  # only the first limits `convert`
    assert Options(encoding="gbk").replace(encoding=None) == Options()
    assert repr(Options(select="main", max_links=5)) == "Options(max_links=5, select=('main',))"


@pytest.mark.parametrize("schemes", ["HTTPS", ["https"], {"Https"}])
def test_a_policys_schemes_can_be_one_or_several_in_any_case(schemes):
    page = "<a href=http://example.com/>a</a> <a href=https://example.com/>b</a>"
    doc = pagemark.convert(page, url_policy=pagemark.URLPolicy(schemes=schemes))
    assert doc.markdown == "a [b](https://example.com/)"


def test_options_pickle():
    options = Options(
        drop_patterns="ago$",
        page_type="listing",
        url_policy=pagemark.URLPolicy(allow_mailto=True),
        logger=logging.getLogger("pages"),
    )
    assert pickle.loads(pickle.dumps(options)) == options


@pytest.mark.parametrize(
    "error",
    [
        pagemark.LimitError("depth", 300, 256),
        pagemark.NoContentError("it leads on", "redirect", "https://example.com/"),
        pagemark.InvalidURLError("bad"),
    ],
)
def test_errors_pickle(error):
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, pagemark.PagemarkError)
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
