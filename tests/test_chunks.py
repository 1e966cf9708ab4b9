"""Chunks: valid Markdown, within the size, with no text lost."""

import html
import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import pagemark
from _pagemark.blocks import Unit
from tools.hostile import numbered

URL = "https://example.com/page"
RENDERER = MarkdownIt().enable(["table", "strikethrough"])
WORDS = st.lists(
    st.sampled_from(["a", "word", "end.", "*", "1.", "#", "&lt;b>", "|", "`", "日本。", "x" * 70]),
    min_size=1,
    max_size=25,
).map(" ".join)
INLINE = st.lists(
    st.builds(
        str.format,
        st.sampled_from(
            [
                "{}",
                "<b>{}</b>",
                "<code>{}</code>",
                "<a href=/a>{}</a>",
                f"<a href=/{'a' * 90}>{{}}</a>",
            ]
        ),
        WORDS,
    ),
    min_size=1,
    max_size=3,
).map(" ".join)
LEAVES = ["<p>{}</p>", "<h2>{}</h2>", "<h3>{}</h3>", "<pre>{0}\n{0}</pre>", "<p>{0}<br>{0}</p>"]
LEAVES += ["<table><tr><th>H<th>H<tr><td>{0}<td>y<tr><td>z<td>{0}</table>", "<hr>"]
CONTAINERS = ["<blockquote>{}</blockquote>", "<ul><li>{0}<li>{0}</ul>", "<ol><li>{}</ol>", "{}"]
PAGES = st.recursive(
    st.builds(str.format, st.sampled_from(LEAVES), INLINE),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(CONTAINERS),
        st.lists(inner, min_size=1, max_size=3).map("".join),
    ),
    max_leaves=6,
)


def pieces(page, limit, **options):
    chunks = pagemark.convert(page, **options).chunks(limit)
    assert all(0 < len(chunk.markdown) <= limit for chunk in chunks)
    return [chunk.markdown for chunk in chunks]


def outline(chunks):
    return [(chunk.markdown, chunk.headings) for chunk in chunks]


def with_units(page, *units):
    """A document in which selection has found these posts or records."""
    doc = pagemark.convert(page, URL)
    return replace(doc, _backing=doc._backing._replace(units=units))


def count_words(markdown):
    return len(markdown.split())


def visible(markdown):
    return "".join(html.unescape(re.sub("<[^>]*>", "", RENDERER.render(markdown))).split())


def test_each_section_is_a_chunk_with_its_path():
    page = "<p>0<h1>A</h1>1<h2>B</h2><h3><b>C</b></h3>2<h2>D</h2><h2>E</h2>3<h1>F</h1>"
    assert outline(pagemark.convert(page).chunks(1000)) == [
        ("0", ()),
        ("# A\n\n1", ("A",)),
        ("## B\n\n### **C**\n\n2", ("A", "B", "C")),
        ("## D\n\n## E\n\n3\n\n# F", ("A", "E")),
    ]


def test_a_long_section_is_cut_between_blocks():
    found = pieces("<h1>A</h1><p>one two<p>three four<p>five<p>six", 16)
    assert found == ["# A\n\none two", "three four\n\nfive", "six"]


def test_a_paragraph_is_cut_after_a_sentence_and_keeps_its_styles():
    assert pieces("<p>One <b>two</b>. Three four five.", 20) == ["One **two**.", "Three four five."]
    assert pieces("<p>One <b>two three</b> four", 14) == ["One **two**", "**three** four"]


def test_a_heading_stays_with_a_block_that_must_be_cut_anyway():
    assert pieces("<h1>A</h1><p>" + "word " * 8, 24)[0] == "# A\n\nword word word word"


def test_a_table_or_code_that_fits_alone_is_not_cut():
    table, code = "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |", "```\none\ntwo\nthree\nfour\n```"
    page = "<p>Before.<table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td>4</table>"
    page += "<pre>one\ntwo\nthree\nfour</pre>"
    assert pieces(page, len(table)) == ["Before.", table, code]


def test_a_short_introduction_stays_with_a_block_that_must_be_cut_anyway():
    assert pieces("<p>Run:<pre>" + "line\n" * 9, 30)[0] == "Run:\n\n```\nline\nline\nline\n```"


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<h1>Title</h1><p>One two. Three four.", ["# Title\n\nOne two.", "Three four."]),
        ("<p>One two.<p>Three.<h2>End</h2>", ["One two.", "Three.\n\n## End"]),
        ("<h1>Nothing else</h1>", ["Nothing else"]),
        ("<h1>As long as a chunk</h1><p>Text.", ["As long as a chunk", "Text."]),
    ],
)
def test_no_chunk_is_only_a_heading(page, expected):
    assert pieces(page, 20) == expected


def test_a_heading_over_only_an_image_joins_the_next_section():
    page = "<h2>A</h2><img src=a.png alt=Map><h2>B</h2><p>Text."
    assert pieces(page, 100) == ["## A\n\n![Map](a.png)\n\n## B\n\nText."]


def test_each_part_of_a_table_keeps_its_alignment():
    page = "<table><tr><th>a<th align=right>b" + "<tr><td>1<td align=right>2" * 2
    assert pieces(page, 30) == ["| a | b |\n|---|--:|\n| 1 | 2 |"] * 2


def test_a_long_table_repeats_its_header():
    found = pieces("<table><tr><th>a<th>b" + numbered("<tr><td>@@<td>x", 5), 40)
    assert found == [
        "| a | b |\n|---|---|\n| 0 | x |\n| 1 | x |",
        "| a | b |\n|---|---|\n| 2 | x |\n| 3 | x |",
        "| a | b |\n|---|---|\n| 4 | x |",
    ]


def test_a_row_larger_than_a_chunk_keeps_its_columns():
    found = pieces(f"<table><tr><th>a<th>b<tr><td>0<td>x<tr><td>1<td>{'word ' * 5}", 42)
    rows = [chunk.removeprefix("| a | b |\n|---|---|\n") for chunk in found]
    assert rows == ["| 0 | x |", "| 1 |  |", "|  | word word word |", "|  | word word |"]


def test_a_header_with_no_room_for_rows_is_given_once():
    found = pieces(f"<table><tr><th>{'head ' * 9}<th>b<tr><td>1<td>2<tr><td>3<td>4", 40)
    assert re.findall(r"\w+", " ".join(found)) == ["head"] * 9 + list("b1234")


def test_long_code_repeats_its_fence_and_keeps_its_whitespace():
    found = pieces("<pre class=language-py>def f():\n    a = 1\n\n    b = 2</pre>", 29)
    assert found == ["```py\ndef f():\n    a = 1\n\n```", "```py\n    b = 2\n```"]


def test_a_long_list_keeps_its_numbers():
    assert pieces("<ol start=8>" + "<li>item" * 3, 16) == ["8. item\n9. item", "10. item"]


def test_a_link_longer_than_a_chunk_leaves_its_text():
    page = f"<p><a href=/a>One</a> <a href=/{'b' * 50}>two</a> three"
    assert pieces(page, 30) == ["[One](/a) two three"]


def test_links_are_inline_so_that_each_chunk_stands_alone():
    assert pieces("<a href=/a>One</a>", 30, link_style="reference") == ["[One](/a)"]


def test_text_without_spaces_is_cut_anywhere():
    assert pieces("日" * 25, 10) == ["日" * 10, "日" * 10, "日" * 5]


@pytest.mark.parametrize("limit", [0, -1, 2.5, None, 1])
def test_an_impossible_size_is_named(limit):
    with pytest.raises(ValueError, match="max_chars"):
        pagemark.convert("<p>#").chunks(limit)


@given(page=PAGES, limit=st.integers(12, 300), overlap=st.floats(0, 0.6), least=st.floats(0, 1))
def test_overlap_and_merging_keep_the_budget_and_the_text(page, limit, overlap, least):
    doc = pagemark.convert(page)
    chunks = doc.chunks(limit, overlap=int(limit * overlap), min_size=int(limit * least))
    assert all(0 < len(chunk.markdown) <= limit for chunk in chunks)
    assert not any(re.fullmatch(r"(#+ .*\s*)+", chunk.markdown) for chunk in chunks)
    assert not letters(doc.text) - letters("".join(chunk.text for chunk in chunks))


@given(page=PAGES, limit=st.integers(12, 300))
def test_the_chunks_together_say_what_the_document_says(page, limit):
    joined = "".join(map(visible, pieces(page, limit)))
    whole = visible(pagemark.convert(page).markdown)
    assert joined.replace("H", "") == whole.replace("H", "")  # headers may repeat
    assert joined.count("H") >= whole.count("H")


# What a chunk knows of its place


def test_a_chunk_has_its_title_text_links_and_url():
    page = "<title>Tides</title><p>Start.<h2 id='high water'>High</h2><p>See <a href=/t>tables</a>."
    first, second = pagemark.convert(page, URL).chunks(100)
    assert (first.url, first.links) == (URL, ())
    assert json.loads(second.to_json()) == second.to_dict()
    assert second.to_dict() == {
        "markdown": "## High\n\nSee [tables](https://example.com/t).",
        "headings": ["High"],
        "text": "High\n\nSee tables.",
        "title": "Tides",
        "links": [{"text": "tables", "url": "https://example.com/t"}],
        "url": URL + "#high%20water",
    }


def test_the_url_has_the_nearest_anchor_at_or_above_the_start():
    page = "<p>Words before.<h2 id=a>A</h2><p>One two.<p>Three four five.<p id=b>Six seven eight."
    assert [chunk.url for chunk in pagemark.convert(page).chunks(18)] == [None, "#a", "#a", "#b"]
    assert pagemark.convert(page, URL + "#old").chunks(18)[1].url == URL + "#a"


def test_comments_are_included(root):
    doc = pagemark.extract((root / "examples/guide.html").read_bytes(), include_comments=True)
    assert doc.comments.splitlines()[-1] in doc.chunks(1000)[-1].markdown


# Posts and records


def test_cuts_fall_between_posts_and_cite_their_permalinks():
    page = "<h1>T</h1><p>Ann<p>One.<p>Bob<p>Two.<h2>Mine</h2><p>Three.<p>Cy<p>Four."
    posts = Unit(1, 3, "/1", True), Unit(3, 7, "/2", True), Unit(7, 9, None, True)
    chunks = with_units(page, *posts).chunks(30)
    assert [(chunk.markdown, chunk.headings, chunk.url) for chunk in chunks] == [
        ("# T\n\nAnn\n\nOne.", ("T",), "/1"),
        ("Bob\n\nTwo.\n\n## Mine\n\nThree.", ("T",), "/2"),
        ("Cy\n\nFour.", ("T",), URL),
    ]


def test_a_post_that_is_cut_repeats_its_speakers_line():
    doc = with_units("<p><b>Ann</b><p>One two three. Four five six.", Unit(0, 2, "/1", True))
    assert [(chunk.markdown, chunk.url) for chunk in doc.chunks(25)] == [
        ("**Ann**\n\nOne two three.", "/1"),
        ("**Ann**\n\nFour five six.", "/1"),
    ]


def test_a_post_without_a_speaker_repeats_nothing():
    doc = with_units("<p>Hi.<p>One two three. Four five six.", Unit(0, 2, None, True, False))
    assert "".join(chunk.text for chunk in doc.chunks(25)).count("Hi.") == 1


def test_a_reply_repeats_its_speakers_line_inside_its_quotes():
    page = "<blockquote><blockquote><p>Bob<p>One two three.<p>Four five six."
    assert [chunk.markdown for chunk in with_units(page, Unit(0, 1, None, True)).chunks(32)] == [
        "> > Bob\n> >\n> > One two three.",
        "> > Bob\n> >\n> > Four five six.",
    ]


def test_records_are_packed_whole_and_cite_the_listing():
    page = "<h1>Shop</h1>" + numbered("<h3>Item @@</h3><p>Price @@", 3)
    records = [Unit(start, start + 2, "/item", False) for start in (1, 3, 5)]
    chunks = with_units(page, *records).chunks(60)
    assert [(chunk.text.split(), chunk.headings, chunk.url) for chunk in chunks] == [
        ("Shop Item 0 Price 0 Item 1 Price 1".split(), ("Shop",), URL),
        ("Item 2 Price 2".split(), ("Shop",), URL),
    ]


# Footnotes

MARK = "<sup><a href=#fn1>1</a></sup>"


def test_a_footnote_travels_with_each_of_its_marks():
    page = f"<p>One.{MARK}<h2>B</h2><p>Two.<h2>C</h2><p>Three.{MARK}<p id=fn1>The note."
    assert pieces(page, 60) == [
        "One.[^1]\n\n[^1]: The note.",
        "## B\n\nTwo.",
        "## C\n\nThree.[^1]\n\n[^1]: The note.",
    ]


def test_a_footnote_too_large_to_repeat_follows_its_first_mark():
    note = "A note of more than half a chunk."
    page = f"<p>One.{MARK}<h2>B</h2><p>Two.<p id=fn1>{note}"
    assert pieces(page, 60) == [f"One.[^1]\n\n[^1]: {note}", "## B\n\nTwo."]


# Budgets

PROSE = "<h1>Log</h1>" + numbered("<p>Day @@ was calm. We mended net @@ and slept early.", 300)


@pytest.mark.parametrize("page", [PROSE, PROSE.replace("<p>", " "), PROSE.replace("<p>", "<li>")])
def test_tokens_are_counted_sparingly(page):
    counted = []
    doc = pagemark.convert(page)
    chunks = doc.chunks(max_tokens=100, count_tokens=lambda t: counted.append(t) or count_words(t))
    assert all(80 < count_words(chunk.markdown) <= 100 for chunk in chunks[:-1])
    assert len(counted) <= 3 * len(chunks)
    assert sum(map(len, counted)) <= 3 * len(doc.markdown)


@pytest.mark.parametrize("unit", ["*_[]()&lt;!$~|\\&#", "*я", "\\", "*a* ", "1.<br>", "<b>*</b> _"])
def test_text_that_all_needs_escaping_is_written_only_a_few_times(unit):
    written = []
    doc = pagemark.convert("<p>" + unit * 5000)
    chunks = doc.chunks(max_tokens=500, count_tokens=lambda t: written.append(len(t)) or len(t))
    assert sum(written) <= 4 * sum(len(chunk.markdown) for chunk in chunks)


def test_both_limits_hold_together():
    doc = pagemark.convert("<p>" + "a " * 50 + "lengthy " * 50)
    chunks = doc.chunks(40, max_tokens=10, count_tokens=count_words)
    assert max(len(chunk.markdown) for chunk in chunks) in range(35, 41)
    assert max(count_words(chunk.markdown) for chunk in chunks) == 10


def test_overlap_repeats_whole_sentences_and_stays_in_its_section():
    page = "<p>One is here. Two is here. Three is here. Four is here.<h2>B</h2><p>Five."
    assert [chunk.markdown for chunk in pagemark.convert(page).chunks(30, overlap=15)] == [
        "One is here. Two is here.",
        "Two is here. Three is here.",
        "Three is here. Four is here.",
        "## B\n\nFive.",
    ]


def test_overlap_falls_back_on_words():
    chunks = pagemark.convert("<p>a b c d e f g h").chunks(
        max_tokens=4, count_tokens=count_words, overlap=2
    )
    assert [chunk.text for chunk in chunks] == ["a b c d", "c d e f", "e f g h"]


def test_overlap_does_not_cut_a_post_that_fits():
    page = "<p>Ann<p>One. Two.<p>Bob<p>Three four. Five six."
    doc = with_units(page, Unit(0, 2, None, True), Unit(2, 4, None, True))
    assert doc.chunks(28, overlap=10) == doc.chunks(28)


def test_small_chunks_are_merged_on_request():
    doc = pagemark.convert(numbered("<h2 id=s@@>S@@</h2><p>Text.", 5))
    assert len(doc.chunks(100)) == 5
    merged = doc.chunks(45, min_size=20)
    assert [(chunk.text.count("Text"), chunk.url) for chunk in merged] == [(3, "#s0"), (2, "#s3")]


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ({"max_tokens": 5}, "count_tokens"),
        ({"max_chars": 5, "count_tokens": len}, "max_tokens"),
        ({"max_tokens": 0, "count_tokens": len}, "max_tokens"),
        ({"max_tokens": 5, "count_tokens": str.split}, "count_tokens must return an integer"),
        ({"max_tokens": 5, "count_tokens": "cl100k"}, "count_tokens must be a function"),
        ({"max_chars": 5, "overlap": 5}, "overlap"),
        ({"max_chars": 5, "overlap": 0.1}, "overlap"),
        ({"max_chars": 5, "min_size": 6}, "min_size"),
    ],
)
def test_a_bad_argument_is_named(arguments, name):
    with pytest.raises((TypeError, ValueError), match=name):
        pagemark.convert("<p>Text").chunks(**arguments)


def letters(text):
    return Counter(re.findall(r"[^\W_]", text))


def test_no_text_of_a_real_page_is_lost(corpus):
    for page in corpus.load()[::40]:
        doc = pagemark.convert(page.html(), page.url)
        chunks = [chunk.markdown for chunk in doc.chunks(400)]
        assert max(map(len, chunks), default=0) <= 400, page.name
        assert not any(re.fullmatch(r"(#+ .*\s*)+", chunk) for chunk in chunks), page.name
        assert not letters(doc.text) - letters("".join(chunks)), page.name
