"""`extract`, `convert`, `parse` and the document that they give."""

import asyncio
import gc
import io
import json
import logging
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import pagemark
from _pagemark.select.model import load_model
from tools import hostile

TINY = "<main><h1>Guide</h1><p>Install the tool.</p></main>"
URL = "https://example.com/guides/starter"
METADATA = """title h1 description author site_name language canonical_url published_time
    modified_time""".split()
BOTH = pytest.mark.parametrize("call", [pagemark.extract, pagemark.convert])


@pytest.fixture(scope="module")
def guide(root):
    return (root / "examples/guide.html").read_text("utf-8")


def codes(doc):
    return [warning.code for warning in doc.warnings]


def test_extract_does_not_repeat_the_title_and_convert_keeps_it():
    doc = pagemark.extract(TINY)
    assert (doc.title, doc.markdown, doc.text) == (
        "Guide",
        "Install the tool.",
        "Install the tool.",
    )
    assert doc.sections == ((None, "Install the tool."),)
    doc = pagemark.convert(TINY)
    assert (doc.title, doc.markdown) == ("Guide", "# Guide\n\nInstall the tool.")
    assert doc.sections == (("Guide", "Install the tool."),)


def test_the_example_page(guide):
    doc = pagemark.extract(guide, URL)
    assert (doc.url, doc.canonical_url) == (URL, URL)
    assert (doc.title, doc.author) == ("Keeping a sourdough starter", "A. Writer")
    assert (doc.site_name, doc.language) == ("Example Kitchen", "en")
    assert (doc.published_time, doc.modified_time) == ("2025-03-14", None)
    assert doc.meta["og:type"] == "article"
    assert [section.heading for section in doc.sections] == [None, "Feeding", "Storage"]
    assert doc.links == (
        ("unbleached flour", "https://example.com/guides/flour?utm_source=starter"),
    )
    assert doc.images == (("A jar of risen starter", "https://example.com/images/jar.jpg"),)
    assert doc.tables[0][::2] == (
        ("Place", "Temperature", "Feed every"),
        ("Fridge", "4 °C", "week"),
    )
    assert (doc.comments, doc.diagnostics, doc.warnings) == (None, None, ())
    assert 0 <= doc.quality <= 1 and 0 < doc.page_type_score <= 1
    for boilerplate in ("cookies", "Sign in", "ten days", "Popular", "rights reserved"):
        assert boilerplate not in doc.markdown
        assert boilerplate in pagemark.convert(guide).markdown


def test_comments_stand_apart_from_the_content_but_are_in_every_format(guide):
    doc = pagemark.extract(guide, URL, include_comments=True)
    assert "ten days" in doc.comments
    assert doc.markdown == pagemark.extract(guide, URL).markdown
    for name in pagemark.FORMATS:
        # JSON also has each comment among the posts, as Markdown and as text.
        assert doc.render(name).count("ten days") == (3 if name == "json" else 1), name


@BOTH
def test_every_kind_of_source_gives_the_same_markdown(call):
    page = "<main><h1>Guide</h1><p>Install the <b>café</b> tool.</p></main>"
    element = ElementTree.fromstring(page)
    sources = [page.encode(), io.StringIO(page), io.BytesIO(page.encode()), pagemark.parse(page)]
    for source in (*sources, element, ElementTree.ElementTree(element)):
        assert call(source).markdown == call(page).markdown
    assert call(page).markdown.endswith("Install the **café** tool.")


def test_an_lxml_element_is_a_source(guide):
    element = pytest.importorskip("lxml.html").document_fromstring(guide)
    assert pagemark.extract(element).markdown == pagemark.extract(guide).markdown


def test_a_tree_can_be_read_many_times(guide):
    tree = pagemark.parse(guide)
    assert pagemark.parse(tree) is tree
    for options in ({}, {"exclude": "table"}, {"include_comments": True}, {}):
        assert pagemark.extract(tree, **options) == pagemark.extract(guide, **options)
        assert pagemark.convert(tree, **options) == pagemark.convert(guide, **options)


@BOTH
@pytest.mark.parametrize("url", ["/path", "example.com", "ftp://u:secret@h/", "http://", 7])
def test_a_url_must_be_absolute_http(call, url):
    with pytest.raises(pagemark.InvalidURLError) as raised:
        call(TINY, url)
    assert "secret" not in str(raised.value)


@BOTH
def test_credentials_leave_the_url(call):
    doc = call(
        "<p>Read <a href=b>this page</a> before you go on.", "https://u:secret@example.com/a"
    )
    assert doc.url == "https://example.com/a"
    assert "secret" not in doc.render("json")


def test_an_empty_page_is_an_error_only_for_extract():
    with pytest.raises(pagemark.NoContentError):
        pagemark.extract("<p> </p>")
    doc = pagemark.convert("<p> </p>")
    assert (doc.markdown, doc.text, doc.sections, doc.chunks(10), doc.render()) == (
        "",
        "",
        (),
        (),
        "",
    )
    assert [getattr(doc, name) for name in METADATA] == [None] * len(METADATA)


def test_content_that_the_options_remove_entirely_is_an_error():
    with pytest.raises(pagemark.NoContentError):
        pagemark.extract("<p>5 min ago</p>", drop_patterns=r"\d+ min ago")


@BOTH
def test_include_metadata_off(call, guide):
    doc = call(guide, URL, include_metadata=False)
    assert [getattr(doc, name) for name in METADATA] == [None] * len(METADATA)
    assert (doc.url, doc.meta, doc.json_ld) == (URL, {}, ())
    assert doc.render() == doc.markdown
    assert doc.markdown.count("# Keeping a sourdough starter") == 1  # it has no other place


@BOTH
def test_a_given_page_type_is_certain(call):
    doc = call(TINY, page_type="product")
    assert (doc.page_type, doc.page_type_score) == ("product", 1)


def test_convert_does_not_guess_a_page_type():
    doc = pagemark.convert(TINY)
    assert (doc.page_type, doc.page_type_score) == ("generic", 0)


def test_only_extract_limits_the_output_by_default():
    words = "which is worth reading when you have a quiet hour and nothing better to do."
    page = hostile.numbered(f"<p>See <a href=/@@>part @@</a>, {words}", 1100)
    doc = pagemark.extract(page, page_type="article")
    assert (len(doc.links), len(doc.warnings)) == (1000, 1)
    assert len(pagemark.extract(page, page_type="article", max_links=1050).links) == 1050
    assert len(pagemark.convert(page).links) == 1100
    options = pickle.loads(pickle.dumps(pagemark.Options(max_links=1000))).replace(select="p")
    assert len(pagemark.convert(page, options=options).links) == 1000


@BOTH
@pytest.mark.parametrize(
    ("limit", "value", "markdown"),
    [
        ("max_output_bytes", 25, "Read [a](/a) and [b](/b)"),
        ("max_links", 1, "Read [a](/a) and b\n"),
        ("max_links", 0, "Read a and b\n"),
        ("max_links", -1, "Read a and b\n"),
    ],
)
def test_an_output_limit_cuts_and_warns(call, limit, value, markdown):
    page = "<p>Read <a href=/a>a</a> and <a href=/b>b</a><p>Then install the tool, and run it."
    doc = call(page, **{limit: value})
    assert doc.markdown.startswith(markdown) and doc.markdown != call(page).markdown
    assert value <= 0 or codes(doc) == [limit]


@BOTH
@pytest.mark.parametrize(
    ("limit", "field"), [("max_images", "images"), ("max_table_cells", "tables")]
)
def test_a_limit_of_zero_allows_no_images_or_tables(call, guide, limit, field):
    doc = call(guide, **{limit: 0})
    assert getattr(call(guide), field) and not getattr(doc, field)
    assert "Fridge" in doc.text


@BOTH
@pytest.mark.parametrize("resource", ["input_bytes", "elements", "depth"])
def test_input_limits_name_the_option_to_raise(call, resource):
    with pytest.raises(pagemark.LimitError, match=f"raise max_{resource}") as raised:
        call(TINY, **{f"max_{resource}": 3})
    assert (raised.value.resource, raised.value.max) == (resource, 3)
    assert call(TINY, **{f"max_{resource}": 0}).title == "Guide"


def test_a_first_block_over_the_output_limit_is_cut():
    doc = pagemark.extract(TINY, max_output_bytes=5)
    assert (doc.markdown, len(doc.warnings)) == ("Insta", 1)


@pytest.mark.parametrize(
    ("declared", "target", "kept"),
    [
        ("pt-BR", "pt", True),
        ("pt", "pt-BR", True),
        ("pt-BR", "PT_br", True),
        ("pt-BR", "pt-PT", False),
        ("de", "en", False),
        ("fil", "fi", False),
    ],
)
def test_target_language(declared, target, kept):
    page = f"<html lang={declared}>{TINY}"
    if kept:
        assert pagemark.extract(page, target_language=target).warnings == ()
    else:
        with pytest.raises(
            pagemark.NoContentError, match=f"target_language is {target}.*{declared}"
        ):
            pagemark.extract(page, target_language=target)


def test_an_undeclared_language_is_read_from_the_text(guide):
    page = guide.replace(' lang="en"', "")
    assert pagemark.extract(page, target_language="en").language == "en"
    with pytest.raises(pagemark.NoContentError, match="the page is in en"):
        pagemark.extract(page, target_language="de")
    assert codes(pagemark.extract("<p>12 + 30 = 42", target_language="de")) == ["unknown_language"]


def test_require_metadata(guide):
    assert pagemark.extract(guide, require_metadata=True).title
    assert pagemark.extract(TINY, require_metadata="title").title
    with pytest.raises(pagemark.NoContentError, match=r"require_metadata: .* no published_time$"):
        pagemark.extract(TINY, require_metadata=True)
    with pytest.raises(pagemark.NoContentError, match="no author and no site_name"):
        pagemark.extract(TINY, require_metadata=["author", "title", "site_name"])


def test_convert_turns_no_page_down():
    assert pagemark.convert(TINY, target_language="de", require_metadata=True).text


def test_stats():
    page = "<h1>Café</h1><blockquote><h2>Two words</h2></blockquote><p><b>日本</b></p>"
    doc = pagemark.convert(page)
    assert doc.stats._asdict() == {
        "input_bytes": len(page.encode()),
        "elements": 7,
        "blocks": 3,
        "selected_blocks": 3,
        "text_bytes": len("Café\n\nTwo words\n\n日本".encode()),
        "output_bytes": len("# Café\n\n> ## Two words\n\n**日本**".encode()),
        "words": 5,
        "characters": 19,
        "headings": 2,
    }


def test_tables_inside_other_blocks_are_listed():
    table = "<table><tr><th>a<th>b<tr><td><b>1</b><td></table>"
    doc = pagemark.convert(f"{table}<ul><li><blockquote>{table}</blockquote></ul>")
    assert doc.tables == ((("a", "b"), ("1", "")),) * 2


def test_diagnostics(guide):
    page = guide.replace("/guides/flour", "javascript:flour")
    doc = pagemark.extract(page, diagnostics=True)
    found = doc.diagnostics
    assert found.profile_version == load_model().version and found.fallback
    assert found.page_candidates[0].type == doc.page_type
    assert sum(block.selected for block in found.blocks) == doc.stats.selected_blocks
    assert len(found.blocks) == doc.stats.blocks
    assert [link.url[:16] for link in found.rejected_links] == ["javascript:flour"]


def test_the_logger_hears_of_warnings_and_nothing_is_logged_without_one(caplog):
    caplog.set_level(logging.DEBUG)
    pagemark.extract(b"<meta charset=utf-8><p>Caf\xe9 is served at noon.")
    assert caplog.records == []
    doc = pagemark.extract(
        b"<meta charset=utf-8><p>Caf\xe9 is served at noon.", logger=logging.getLogger("pages")
    )
    assert codes(doc) == ["invalid_encoding"]
    assert [record.levelname for record in caplog.records] == ["DEBUG", "WARNING"]
    assert doc.warnings[0].message in caplog.records[1].getMessage()


def test_a_document_is_frozen(guide):
    doc = pagemark.extract(guide)
    for name in ("title", "text"):
        with pytest.raises(AttributeError):
            setattr(doc, name, "")
    doc.to_dict()["meta"].clear()
    assert doc.meta
    assert len({doc, pagemark.extract(guide)}) == 1


@BOTH
def test_a_document_pickles_even_if_its_options_would_not(call, guide):
    doc = call(guide, URL, visitor=lambda node: None, diagnostics=True, include_comments=True)
    copy = pickle.loads(pickle.dumps(doc))
    assert copy == doc
    assert [*map(copy.render, pagemark.FORMATS)] == [*map(doc.render, pagemark.FORMATS)]


def test_to_dict_is_plain_data(guide):
    page = guide.replace("/images/jar.jpg", "data:image/png;base64,iVBORw0KGgo=")
    data = pagemark.convert(page, URL, inline_images=True, diagnostics=True).to_dict()
    assert repr(json.loads(json.dumps(data))) == repr(data)
    assert data["sections"][0].keys() == {"heading", "text"}
    assert data["inline_images"][0]["data"] == "iVBORw0KGgo="
    assert data["page_type"] == "generic"
    public = {name for name in dir(pagemark.convert("")) if not name.startswith("_")}
    assert public - data.keys() == {"anchors", "chunks", "file_name", "relink", "render", "to_dict"}


@BOTH
def test_a_call_leaves_no_reference_cycles(call, guide):
    call(guide, URL).to_dict()
    gc.collect()
    gc.disable()
    try:
        call(guide, URL, diagnostics=True, include_comments=True).to_dict()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_threads_can_share_a_tree_and_options(guide):
    tree, options = pagemark.parse(guide), pagemark.Options(link_style="reference")
    with ThreadPoolExecutor(8) as pool:
        results = set(pool.map(lambda _: pagemark.extract(tree, URL, options).render(), range(32)))
    assert results == {pagemark.extract(guide, URL, options).render()}


def test_extract_async_leaves_the_event_loop_free():
    threads = set()
    call = pagemark.extract_async(TINY, URL, visitor=lambda _: threads.add(threading.get_ident()))
    assert asyncio.run(call) == pagemark.extract(TINY, URL)
    assert len(threads) == 1 and threading.get_ident() not in threads
    with pytest.raises(pagemark.NoContentError):
        asyncio.run(pagemark.extract_async(""))


@pytest.mark.parametrize("name", hostile.PAGES)
def test_a_hostile_page_raises_only_our_errors_with_the_limits_off(name):
    tree = pagemark.parse(hostile.page(name, 30_000), max_depth=0, max_elements=0)
    for call in (pagemark.convert, pagemark.extract):
        try:
            doc = call(tree, URL)
        except pagemark.NoContentError:
            assert call is pagemark.extract
            continue
        assert pickle.loads(pickle.dumps(doc)) == doc
        assert json.loads(doc.render("json").encode())["markdown"] == doc.markdown
        assert ElementTree.fromstring(doc.render("tei")).tag.endswith("TEI")
        assert all(len(chunk.markdown) <= 500 for chunk in doc.chunks(500))
