"""Chunks: valid Markdown, within the size, with no text lost."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import pagemark
from tools.hostile import numbered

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


def visible(markdown):
    return "".join(html.unescape(re.sub("<[^>]*>", "", RENDERER.render(markdown))).split())


def test_each_section_is_a_chunk_with_its_path():
    page = "<p>0<h1>A</h1>1<h2>B</h2><h3><b>C</b></h3>2<h2>D</h2><h2>E</h2>3<h1>F</h1>"
    assert pagemark.convert(page).chunks(1000) == (
        ("0", ()),
        ("# A\n\n1", ("A",)),
        ("## B\n\n### **C**\n\n2", ("A", "B", "C")),
        ("## D", ("A", "D")),
        ("## E\n\n3", ("A", "E")),
        ("# F", ("F",)),
    )


def test_a_long_section_is_cut_between_blocks():
    chunks = pagemark.convert("<h1>A</h1><p>one two<p>three four<p>five<p>six").chunks(16)
    assert chunks == (("# A\n\none two", ("A",)), ("three four\n\nfive", ("A",)), ("six", ("A",)))


def test_a_paragraph_is_cut_after_a_sentence_and_keeps_its_styles():
    assert pieces("<p>One <b>two</b>. Three four five.", 20) == ["One **two**.", "Three four five."]
    assert pieces("<p>One <b>two three</b> four", 14) == ["One **two**", "**three** four"]


def test_a_heading_stays_with_a_block_that_must_be_cut_anyway():
    assert pieces("<h1>A</h1><p>" + "word " * 8, 24)[0] == "# A\n\nword word word word"


def test_a_table_or_code_that_fits_alone_is_not_cut():
    table, code = "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |", "```\none\ntwo\nthree\nfour\n```"
    page = "<h1>Title</h1><table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td>4</table>"
    page += "<pre>one\ntwo\nthree\nfour</pre>"
    assert pieces(page, len(table)) == ["# Title", table, code]


def test_a_long_table_repeats_its_header():
    found = pieces("<table><tr><th>a<th>b" + numbered("<tr><td>@@<td>x", 5), 40)
    assert found == [
        "| a | b |\n|---|---|\n| 0 | x |\n| 1 | x |",
        "| a | b |\n|---|---|\n| 2 | x |\n| 3 | x |",
        "| a | b |\n|---|---|\n| 4 | x |",
    ]


def test_a_row_larger_than_a_chunk_becomes_paragraphs_after_its_header():
    found = pieces(f"<table><tr><th>a<th>b<tr><td>0<td>x<tr><td>1<td>{'word ' * 6}", 42)
    assert found == ["| a | b |\n|---|---|\n| 0 | x |\n\na\n\nb\n\n1", ("word " * 6).strip()]


def test_a_header_with_no_room_for_rows_is_given_once():
    found = pieces(f"<table><tr><th>{'head ' * 9}<th>b<tr><td>1<td>2<tr><td>3<td>4", 40)
    assert " ".join(found).split() == ["head"] * 9 + list("b1234")


def test_long_code_repeats_its_fence_and_keeps_its_whitespace():
    found = pieces("<pre class=language-py>def f():\n    a = 1\n\n    b = 2</pre>", 29)
    assert found == ["```py\ndef f():\n    a = 1\n\n```", "```py\n    b = 2\n```"]


def test_a_long_list_keeps_its_numbers():
    assert pieces("<ol start=8>" + "<li>item" * 3, 16) == ["8. item\n9. item", "10. item"]


def test_a_link_longer_than_a_chunk_leaves_its_text():
    page = f"<p><a href=/a>One</a> <a href=/{'b' * 50}>two</a> three"
    assert pieces(page, 30) == ["[One](/a)\n\ntwo\n\nthree"]


def test_links_are_inline_so_that_each_chunk_stands_alone():
    assert pieces("<a href=/a>One</a>", 30, link_style="reference") == ["[One](/a)"]


def test_text_without_spaces_is_cut_anywhere():
    assert pieces("日" * 25, 10) == ["日" * 10, "日" * 10, "日" * 5]


@pytest.mark.parametrize("limit", [0, -1, 2.5, None, 1])
def test_an_impossible_size_is_named(limit):
    with pytest.raises(ValueError, match="max_chars"):
        pagemark.convert("<p>#").chunks(limit)


@given(page=PAGES, limit=st.integers(12, 300))
def test_the_chunks_together_say_what_the_document_says(page, limit):
    joined = "".join(map(visible, pieces(page, limit)))
    whole = visible(pagemark.convert(page).markdown)
    assert joined.replace("H", "") == whole.replace("H", "")  # headers may repeat
    assert joined.count("H") >= whole.count("H")


def test_no_text_of_a_real_page_is_lost(corpus):
    for page in corpus.load()[::40]:
        doc = pagemark.convert(page.html(), page.url)
        chunks = [chunk.markdown for chunk in doc.chunks(400)]
        assert max(map(len, chunks), default=0) <= 400, page.name
        found = iter(re.findall(r"[^\W_]", "".join(chunks)))
        assert all(letter in found for letter in re.findall(r"[^\W_]", doc.text)), page.name
