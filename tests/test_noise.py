"""The ready patterns drop lines that are only noise, and never a sentence."""

import re

import pytest

import pagemark

NOISE = """5 min ago|Updated 2 hours ago|an hour ago|3d ago|4 min read|12 comments
1.2K views|Comments (3)|2 days ago · 1,204 likes · 1 reply|Read more »|Share this:|Share on Facebook
Subscribe to our newsletter!|ADVERTISEMENT|Continue reading →|Add to cart"""
CONTENT = """She left 5 min ago.|Two years ago|10,000 years ago|The bill drew 12 comments.
Share|3 eggs|30 min
Read more books.|Follow us into the forest|print|Subscribe to the topic before you publish."""
MAX_WORDS = 6  # fewer than a sentence has


def kept(line):
    return (
        pagemark.convert(f"<p>First.<p>{line}", drop_patterns=pagemark.NOISE_PATTERNS).text
        != "First."
    )


@pytest.mark.parametrize("line", re.split("[|\n]", NOISE))
def test_noise_is_dropped(line):
    assert not kept(line)


@pytest.mark.parametrize("line", re.split("[|\n]", CONTENT))
def test_content_with_the_same_words_is_kept(line):
    assert kept(line)


def test_no_sentence_of_the_reference_texts_is_dropped(corpus):
    pattern = re.compile(
        "|".join(each.removeprefix("(?i)") for each in pagemark.NOISE_PATTERNS), re.I
    )
    pages = corpus.load()
    lines = [line.strip() for page in pages for line in (*page.text.splitlines(), *page.wanted)]
    dropped = list(filter(pattern.search, lines))
    assert len(lines) > 50_000 and len(dropped) < len(lines) / 100
    assert max(len(line.split()) for line in dropped) <= MAX_WORDS
