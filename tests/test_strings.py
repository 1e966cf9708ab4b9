"""The string operations do what the standard ones do, in less memory."""

import re
import sys
import tracemalloc
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pagemark
from _pagemark import strings
from tools import hostile

TEXTS = st.text("ab \n\xa0", max_size=30)


@given(TEXTS)
def test_a_long_text_collapses_like_a_short_one(text):
    with mock.patch.object(strings, "LONG", 3):
        assert strings.collapse(text) == " ".join(text.split())


@given(TEXTS, st.sampled_from(["a+", "^|b", r"(?<=a)\s*"]))
def test_a_long_text_gets_the_same_substitutions(text, pattern):
    for new in ("", r"\\\g<0>", lambda match: match[0].upper()):
        with mock.patch.object(strings, "LONG", 3):
            assert strings.sub(pattern, new, text) == re.sub(pattern, new, text)


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [("a b", "a b"), ("\n a \t\xa0b\n", " a b "), ("a\xad\x01b \u200b c", "ab c"), ("\n", " ")],
)
def test_clean(text, cleaned):
    assert strings.clean(text) == cleaned


def tagged(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


SCOTLAND = "🏴" + tagged("gbsct\x7f")


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        (f"a{tagged('obey')}b", "ab"),
        (f"a{SCOTLAND}{tagged('obey')}", f"a{SCOTLAND}"),
        ("🏴" + tagged("obey\x7f"), "🏴"),
        ("a\u202eb\u202c\u2067c\u2069", "abc"),
        ("א\u200f می\u200cروم 👩\u200d💻", "א\u200f می\u200cروم 👩\u200d💻"),
    ],
    ids=ascii,
)
def test_characters_that_no_reader_sees_go(text, seen):
    assert strings.clean(text) == strings.visible(text) == seen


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
