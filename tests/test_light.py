"""The stand-ins do what the standard tools do."""

import pickle
import re
import sys
import tracemalloc
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pagemark
from _pagemark import strings as _light
from tools import hostile

TEXTS = st.text("ab \n\xa0", max_size=30)


@given(TEXTS)
def test_a_long_text_collapses_like_a_short_one(text):
    with mock.patch.object(_light, "LONG", 3):
        assert _light.collapse(text) == " ".join(text.split())


@given(TEXTS, st.sampled_from(["a+", "^|b", r"(?<=a)\s*"]))
def test_a_long_text_gets_the_same_substitutions(text, pattern):
    for new in ("", r"\\\g<0>", lambda match: match[0].upper()):
        with mock.patch.object(_light, "LONG", 3):
            assert _light.sub(pattern, new, text) == re.sub(pattern, new, text)


def test_a_named_tuple_has_its_defaults_and_documentation():
    span = pagemark.Span("a", link="/b")
    assert repr(span) == "Span(text='a', marks=(), link='/b', src='', kind='text')"
    assert pickle.loads(pickle.dumps(span)) == span
    assert pagemark.Span.__doc__.startswith("A run of one kind")


@pytest.mark.parametrize(
    "name", ["unknown references", "short words", "backslashes", "live delimiters"]
)
def test_a_long_text_is_never_held_as_a_list_of_its_parts(name):
    page = hostile.page(name, 100_000).encode()
    pagemark.convert(page[:100])
    tracemalloc.start()
    try:
        pagemark.convert(page)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    # Before 3.12, StringIO itself lists up to 100,000 parts.
    assert peak < len(page) * (20 if sys.version_info >= (3, 12) else 100)
