"""Titles, authors, dates and languages, on pages written for these tests."""

import json
import pickle
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pagemark
from _pagemark.metadata import content_language, read_date, read_metadata
from _pagemark.metadata.notation import detect_language

URL = "https://valley.example/guides/barrels"
H1 = "<h1>Setting up a rain barrel</h1>"
PROSE = "<p>A rain barrel works best on a firm and level base, as a full one is very heavy.</p>"
DOCUMENT = pagemark.convert(PROSE)


def read(html, url=URL, max_date=None):
    return read_metadata(pagemark.parse(html), url, max_date)


def script(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return f'<script type="application/ld+json">{text}</script>'


def meta(name, content):
    return f'<meta name="{name}" content="{content}">'


def public(found):
    """Return the fields that a document takes over."""
    return {name: value for name, value in found._asdict().items() if hasattr(DOCUMENT, name)}


def assert_portable(found):
    assert pickle.loads(pickle.dumps(public(found))) == public(found)
    json.dumps(public(found), allow_nan=False, ensure_ascii=False).encode()


def test_json_ld_of_too_many_values_is_skipped():
    many = script({"a": [0] * 150_000})
    found = read(many + many + script({"author": "Ines Marten"}))
    assert (len(found.json_ld), found.author) == (2, "Ines Marten")


def test_a_section_before_a_long_title_is_not_the_title():
    assert read(f"<title>Docs | Installing the pump</title>{PROSE}").title == "Installing the pump"


def test_a_page_that_says_nothing_has_no_values():
    assert not any(public(read(PROSE, url=None)).values())
    assert not any(public(read("", url=None)).values())


# Title

SITE = meta("og:site_name", "Valley Notes")


@pytest.mark.parametrize(
    ("html", "title"),
    [
        ("<main><h1>Guide</h1><p>Install the tool.</p></main>", "Guide"),
        ("<h2>A section</h2>", None),
        ("<title>Barrels | Valley Notes</title>", "Barrels"),
        (f"<title>Valley Notes » Barrels</title>{SITE}", "Barrels"),
        (f"<title>Valley Notes</title>{SITE}", "Valley Notes"),
        ("<title>Low-cost water: a guide</title>", "Low-cost water: a guide"),
        ("<title>Water - a guide - Notes</title><h1>Water - a guide</h1>", "Water - a guide"),
        ("<title>Best rain barrels</title><h1>The best rain barrels</h1>", "The best rain barrels"),
        ("<title>Barrels</title><h1>We value your privacy</h1>", "Barrels"),
        ("<title>Barrels</title><h1>Menu</h1><h1>Barrels</h1>", "Barrels"),
        ("<title>Barrels - Old Notes</title><h1>Old Notes</h1><h2>Barrels</h2>", "Barrels"),
        (f"<title>Valley Notes</title>{SITE}<h1>Valley Notes</h1><h2>Barrels</h2>", "Barrels"),
        ('<h1><a href="/">Old Notes</a></h1><h2>Barrels</h2><h2>Lids</h2>', "Barrels"),
        ("<title>Rain barrels</title><h1><b>Garden</b> Rain barrels</h1>", "Rain barrels"),
        ('<h1>Bar&shy;rels<a href="#top">¶</a></h1>', "Barrels"),
        ("<h1>C#</h1>", "C#"),
        ("<h1 hidden>Menu</h1><h1>Barrels</h1>", "Barrels"),
        ("<svg><title>Icon</title></svg><h1>Barrels</h1>", "Barrels"),
        (meta("og:title", "Rain - and snow"), "Rain - and snow"),
        (script({"headline": "Rain &amp; snow"}), "Rain & snow"),
        ('<title>Life outdoors</title><h1 class="entry-title">Barrels</h1>', "Barrels"),
        (f"<title>Barrels</title><h1>Barrels{PROSE * 9}", "Barrels"),
        ("<title>雨水桶｜山谷</title>", "雨水桶"),
        (f"<title>Go - Google</title>{meta('og:site_name', 'Google')}<h1>Go</h1>", "Go"),
        (f"<title>Start</title><h1>Start</h1>{PROSE}<h2>Lids</h2>", "Start"),
        (f"<title>Home</title><h1>Home</h1>{PROSE}<h2>Lids</h2>", "Home"),
        ("<title>Home | Valley Notes</title>", "Valley Notes"),
        (f"<title>Home</title>{SITE}<h1>Water for gardens</h1>", "Water for gardens"),
        (f"<title>Home</title>{SITE}<h1>Home</h1>", "Valley Notes"),
        ('<h1>Settings<a href="#s">\uf0c1</a></h1>', "Settings"),
        ("<h1>Barrels<button>Copy link</button></h1>", "Barrels"),
        ('<h1><span class="kicker">Gardens</span>Barrels are back</h1>', "Barrels are back"),
        ("<h1><span>Dry summer</span><span>Barrels</span></h1>", "Dry summer Barrels"),
        ("<h1><span>B</span>arrels are back</h1>", "Barrels are back"),
        ("<div hidden><h1>Unseen</h1></div>", None),
        ("<title>Cask in wood</title><nav><h2>In wood</h2></nav><h1>Type Cask</h1>", "Type Cask"),
        ("<title>DNS | The Pump 2 manual</title><h1>The Pump 2 manual</h1><h2>DNS</h2>", "DNS"),
        (f"<h1>Introduction</h1>{PROSE}<h1>Lids</h1>{PROSE}", None),
        (f"<title>Barrels</title><h1>A first look at barrels</h1>{PROSE}<h1>Lids</h1>", "Barrels"),
        ("<p class=MsoTitle>Barrels</p><h1>Introduction</h1>", "Barrels"),
        ('<p class="c3 title">Barrels</p><h1>Introduction</h1>', "Barrels"),
    ],
)
def test_title(html, title):
    assert read(html).title == title


def test_h1_is_the_first_visible_one_whatever_the_title():
    found = read("<title>Barrels</title><h1 hidden>A</h1><h1></h1><h1>Menu</h1><h1>Barrels</h1>")
    assert (found.h1, found.title) == ("Menu", "Barrels")


# Author


@pytest.mark.parametrize(
    ("html", "author"),
    [
        (meta("author", "By Robin Example"), "Robin Example"),
        (meta("article:author", "https://social.example/robin"), None),
        (meta("author", "1234"), None),
        (meta("author", "Robin Example, Staff Writer"), "Robin Example"),
        (script({"author": ["Robin Example", {"name": "Pat Doe"}]}), "Robin Example; Pat Doe"),
        (script([{"author": {"@id": "#r"}}, {"@id": "#r", "name": "Robin"}]), "Robin"),
        (script([{"author": "#r"}, {"@id": "#r", "name": "Robin"}]), "Robin"),
        (script({"author": {"@id": "#missing"}}), None),
        (script({"@type": "QAPage", "mainEntity": {"author": {"name": "robin"}}}), "robin"),
        (script({"@type": "Product", "review": {"author": "A Buyer"}}), None),
        (script({"@type": "ImageObject", "author": "A Photographer"}), None),
        ('<p itemtype="https://schema.org/Review"><meta itemprop="author" content="Al">', None),
        (SITE + meta("author", "Valley Notes"), "Valley Notes"),
        (f"{SITE}{meta('author', 'Valley Notes')}{H1}<p>By Robin Example", "Robin Example"),
        (f"<p>By Robin Example</p>{H1}", "Robin Example"),
        (meta("author", "Robin") + meta("author", "Pat") + meta("author", "Robin"), "Robin; Pat"),
        (meta("citation_author", "Doe, P") + meta("citation_author", "Wu, A"), "Doe, P; Wu, A"),
        (script({"author": {"givenName": "Pat", "familyName": "Doe"}}), "Pat Doe"),
        (script({"author": {"name": {"@value": "Pat Doe"}}}), "Pat Doe"),
        (script({"author": {"name": ["Pat Doe"]}}), "Pat Doe"),
        (script({"@type": "Review", "author": "Pat Doe"}), "Pat Doe"),
        (script([{"@type": "Product"}, {"@type": "Review", "author": "A Buyer"}]), None),
        ('<meta itemprop="author creator" content="Pat Doe">', "Pat Doe"),
        (meta("author", "pat@valley.example"), None),
        (f'{H1}{PROSE * 40}<a rel="author" href="/pat">Pat Doe</a>', "Pat Doe"),
        (f'{H1}{PROSE * 40}<aside><a rel="author" href="/pat">Pat Doe</a></aside>', None),
    ],
)
def test_declared_author(html, author):
    assert read(html).author == author


@pytest.mark.parametrize(
    ("byline", "author"),
    [
        ("By Robin Example on 3 May 2021", "Robin Example"),
        (
            "By <a>Robin Example</a> and <a>Pat Doe</a> <b>Staff Writers</b>",
            "Robin Example; Pat Doe",
        ),
        ("By Robin Example, PhD", "Robin Example"),
        ("<p>Written by</p><p>R. J. O’Example</p><p>Share This</p>", "R. J. O’Example"),
        ("03.05.2021 | von Erika von Muster und Max Muster", "Erika von Muster; Max Muster"),
        ("Par Élise Exemple", "Élise Exemple"),
        ("Publicado por Ana de Ejemplo", "Ana de Ejemplo"),
        ("Автор: Иван Примеров", "Иван Примеров"),
        ("作者：张三", "张三"),
        ('<a rel="author">robin_7</a>', "robin_7"),
        ('<p itemprop="author"><span itemprop="name">Robin Example</span></p>', "Robin Example"),
        ('<p class="byline">Posted <i>May 3, 2021</i> by <a>robin</a></p>', "robin"),
        ("By the time it rains, be ready.", None),
        ("By Monday the barrel was full and the garden was green again.", None),
        ("By Robin Example, Staff Writer", "Robin Example"),
        ("By Robin Example, Health Editor, and Pat Doe", "Robin Example; Pat Doe"),
        ("Written by Dr. Jo van der Muster, Senior Editor", "Dr. Jo van der Muster"),
        ("作者：张三 来源：山谷网", "张三"),
        ("By Friday, all bins must be out.", None),
        ("Von Berlin nach Hamburg fährt man zwei Stunden.", None),
        ("The mill was opened on 3 March 1987 by Pat Doe.", None),
        ("This entry was posted on 3 May 2021 by Pat Doe in Gardens.", "Pat Doe"),
        ('<a href="/author/robin/">Robin Example</a>', "Robin Example"),
        ('<div class="testimonial"><p>“Fine.”<p class="author">Pat Doe</div>', None),
        ('<blockquote><p>Rain!<p class="author">Pat Doe</blockquote>', None),
        ('<div class="tweet"><b class="tweet-author-name">Pat Doe</b>Rain!</div>', None),
        ("Door Sensors", None),
        ("Photo by Pat Doe", None),
        ("<figure><figcaption>By Pat Doe</figcaption></figure>", None),
        ('<div id="comments"><b class="author">Pat Doe</b></div>', None),
        ('<h2><a href="/next">Another story about gutters and rain</a></h2>By Pat Doe', None),
    ],
)
def test_byline(byline, author):
    assert read(f"<article>{H1}<div>{byline}</div>{PROSE}</article>").author == author


# Dates


@pytest.mark.parametrize(
    ("written", "iso"),
    [
        ("2021-05-03", "2021-05-03"),
        ("20210503", "2021-05-03"),
        ("2021-05-03T08:30:15.123Z", "2021-05-03T08:30:15+00:00"),
        ("2021-05-03 08:30 -0500", "2021-05-03T08:30:00-05:00"),
        ("2021-05-03T08:30:15", "2021-05-03T08:30:15"),
        ("2021-05-03T24:00:00", "2021-05-03"),
        ("Mon, 03 May 2021 08:30:00 GMT", "2021-05-03T08:30:00+00:00"),
        ("Sept. 3rd, 2021", "2021-09-03"),
        ("3. März 2021", "2021-03-03"),
        ("1er août 2021", "2021-08-01"),
        ("3 de mayo de 2021", "2021-05-03"),
        ("3 giugno 2021", "2021-06-03"),
        ("3 października 2021", "2021-10-03"),
        ("3 января 2021", "2021-01-03"),
        ("2021年5月3日", "2021-05-03"),
        ("2021년 5월 3일", "2021-05-03"),
        ("3.5.2021", "2021-05-03"),
        ("03.05.21", "2021-05-03"),
        ("5/23/2021", "2021-05-23"),
        ("23/5/2021", "2021-05-23"),
        ("2021-05-03 08:30 PM", "2021-05-03T20:30:00"),
        ("May 3, 2021 at 12:05 a.m. UTC", "2021-05-03T00:05:00+00:00"),
        ("2021-05-03T08:30:00+01", "2021-05-03T08:30:00+01:00"),
        ("3 May 2021, 8:30 GMT+2", "2021-05-03T08:30:00+02:00"),
        ("03-May-2021", "2021-05-03"),
        ("2021-May-03", "2021-05-03"),
        ("2021年5月3日 08:30", "2021-05-03T08:30:00"),
        ("10 Novels 2020", None),
        ("2021-02-30", None),
        ("2021-05", None),
        ("0001-01-01T00:00:00+01:00", None),
        ("1970-01-01T00:00:00Z", None),
        ("3.9.18", None),
        ("10.11.12.13", None),
        ("10 Markets 2021", None),
    ],
)
def test_written_dates(written, iso):
    assert read(meta("date", written)).published_time == iso
    assert read(f"{H1}<p>{written}</p>").published_time == iso


@pytest.mark.parametrize(
    ("language", "iso"),
    [
        ("en-US", "2021-03-05"),
        ("en-GB", "2021-05-03"),
        ("fr", "2021-05-03"),
        ("en", None),
        ("", None),
    ],
)
def test_the_language_says_which_number_is_the_month(language, iso):
    assert read(f'<html lang="{language}">{H1}<p>03/05/2021').published_time == iso


@pytest.mark.parametrize(
    ("html", "published", "modified"),
    [
        (script({"datePublished": "2021-05-03", "dateModified": "2022-01-02"}), True, True),
        (meta("article:modified_time", "2022-01-02"), False, True),
        (meta("DC.date.issued", "2021-05-03"), True, False),
        (meta("expiry_date", "2021-05-03"), False, False),
        ('<b itemprop="datePublished" content="2021-05-03">Monday</b>', True, False),
        (f'{H1}<time datetime="2021-05-03">Monday</time>', True, False),
        (f"{H1}<p>Updated: <b>2 January 2022</b><p>Published 3 May 2021", True, True),
        (f"{H1}<p>Published 3 May 2021 · Updated 2 January 2022", True, True),
        (f"{H1}<p>Updated 2 January 2022 · Published 3 May 2021", True, True),
        (f"{H1}<p>The library will be closed on 3 May 2021.", False, False),
        (f"{H1}<p>Doors open on 3 May 2021.", False, False),
        (f"{H1}<p>LEEDS, 3 May 2021 – The shop now sells lids too.", True, False),
        (f"{H1}<p>By Robin Example and Pat Doe in Gardens, 3 May 2021", True, False),
        (f"{H1}{PROSE[:-4]} The shop has sold them since 3 May 2021.", False, False),
        (f"{H1}{PROSE * 40}<p>3 May 2021", True, False),
        (f"{H1}{PROSE * 40}<p>3 May 2021<p>4 May 2021", False, False),
        (f"{script({'@type': 'Product'})}{H1}{PROSE * 40}<p>3 May 2021", False, False),
        (f'{H1}<div class="comment">3 May 2021</div>', False, False),
        ('<b itemprop="name datePublished" content="2021-05-03">Monday</b>', True, False),
        (f'{H1}{PROSE * 40}<abbr class="published" title="2021-05-03">8:41</abbr>', True, False),
        (f"{H1}{PROSE * 40}<p>4 May 2020<p>Published 3 May 2021", True, False),
        (f"<p>3 May 2021</p>{H1}{PROSE * 8}<p>4 May 2020", True, False),
        (f"{H1}<p>Closing date: <time datetime=2021-06-01>1 June</time>", False, False),
        (f"{H1}<p>Ends 1 June 2021<p>Posted 3 May 2021", True, False),
        (script({"@type": "Event", "endDate": "2021-06-01"}) + f"{H1}<p>1 June 2021", False, False),
        (f'{H1}{PROSE}<div class="footer">Last updated on 3 May 2021</div>', False, False),
        (f"{H1}{PROSE}<footer>Generated on 3 May 2021</footer>", False, False),
        (f"{H1}{PROSE}<footer>Last updated on 3 May 2021</footer>", False, False),
        (f"{meta('generator', 'rustdoc')}<p>1.80 (2021-05-03)</p>{H1}", False, False),
        (f"{H1}{PROSE}<aside><p>3 May 2021</aside>", False, False),
        (f"{H1}{PROSE}<blockquote><a href=/status/1>May 3, 2021</a></blockquote>", False, False),
        (f"{H1}{PROSE}<div hidden><p>3 May 2021</div>", False, False),
    ],
)
def test_sources_of_dates(html, published, modified):
    found = read(html)
    assert found.published_time == ("2021-05-03" if published else None)
    assert found.modified_time == ("2022-01-02" if modified else None)


def test_an_update_that_is_the_only_date_is_both_dates():
    found = read(f"{H1}<p>Updated: <b>2 January 2022</b>{PROSE}")
    assert found.published_time == found.modified_time == "2022-01-02"


@pytest.mark.parametrize("path", ["2021/05/03/barrels", "2021-05-03-barrels", "20210503/barrels"])
def test_date_in_the_url(path):
    assert read(H1, f"https://valley.example/{path}").published_time == "2021-05-03"


@pytest.mark.parametrize("limit", ["2021-05-03", date(2021, 5, 3)])
def test_max_date_passes_over_later_dates(limit):
    later = script({"datePublished": "2021-05-04", "dateModified": "2021-05-04"})
    found = read(later + meta("date", "2021-05-03T23:00:00"), max_date=limit)
    assert (found.published_time, found.modified_time) == ("2021-05-03T23:00:00", None)


@pytest.mark.parametrize("stamp", ["1620030600", "1620030600000"])
def test_a_unix_timestamp(stamp):
    assert read_date(stamp, None) == "2021-05-03T08:30:00+00:00"


def test_the_site_name_of_a_website_object():
    assert read(script({"@type": "WebSite", "name": "Valley Notes"})).site_name == "Valley Notes"
    assert read(script({"@type": "WebSite", "name": H1[4:-5]}) + H1).site_name is None


def test_a_future_date_stands_without_max_date():
    assert read(meta("date", "2090-01-01")).published_time == "2090-01-01"


# Other fields


@pytest.mark.parametrize(
    ("html", "url", "canonical"),
    [
        ('<link rel="Canonical" href="../a">', URL, "https://valley.example/a"),
        ('<base href="/b/"><link rel=canonical href=a>', URL, "https://valley.example/b/a"),
        (
            '<base href="https://b.example/"><link rel=canonical href=a>',
            None,
            "https://b.example/a",
        ),
        ('<link rel=canonical href="https://me:pw@b.example/a">', URL, "https://b.example/a"),
        ('<link rel=canonical href="javascript:x()">', URL, None),
        ('<link rel=canonical href="">', URL, None),
        ("<link rel=canonical href=/a>", None, None),
        (meta("og:url", "https://b.example/a"), None, "https://b.example/a"),
    ],
)
def test_canonical_url(html, url, canonical):
    assert read(html, url).canonical_url == canonical


def test_meta_keeps_the_first_value_of_each_name():
    found = read(meta("Description", " One\n two ") + meta("description", "x") + meta("empty", ""))
    assert (found.meta, found.description) == ({"description": "One two"}, "One two")


def test_schema_types():
    graph = [{"@type": ["WebPage", "FAQPage"]}, {"@type": "Article"}]
    found = read(script({"@graph": graph}) + '<p itemtype="http://schema.org/Recipe">')
    assert found.schema_types == {"webpage", "faqpage", "article", "recipe"}


@pytest.mark.parametrize(
    ("html", "image"),
    [
        (meta("og:image", "/a.jpg") + meta("twitter:image", "/b.jpg"), "/a.jpg"),
        (meta("og:image", "javascript:x()") + meta("twitter:image", "/b.jpg"), "/b.jpg"),
        (script({"image": ["/a.jpg", "/b.jpg"]}), "/a.jpg"),
        (script([{"image": {"@id": "#i"}}, {"@id": "#i", "url": "/a.jpg"}]), "/a.jpg"),
        (script({"@type": "Organization", "image": "/logo.png"}), None),
        (meta("og:image", "https://me:pw@valley.example/a.jpg"), None),
    ],
)
def test_image(html, image):
    assert read(html).image == (image and f"https://valley.example{image}")


def test_urls_pass_the_callers_policy():
    html = (
        meta("og:image", "http://a.example/") + '<link rel="next license" href="http://a.example/">'
    )
    found = read_metadata(pagemark.parse(html), URL, None, pagemark.URLPolicy(schemes=["https"]))
    assert (found.image, found.license, found.next_url) == (None, None, None)


TAG_LINKS = '<a rel="tag" href="/t/1">Rain</a>, <a rel="tag" href="/t/2">Oak</a>'


@pytest.mark.parametrize(
    ("html", "tags"),
    [
        (meta("article:tag", "Rain") + meta("article:tag", "Oak") + meta("keywords", "x"), True),
        (meta("keywords", "Rain, Oak,rain,"), True),
        (script({"keywords": ["Rain", "Oak"]}), True),
        (f"<article>{H1}<footer>{TAG_LINKS}</footer></article>", True),
        (f"{H1}<aside>{TAG_LINKS}</aside>", False),
        (f'{H1}<article><h2><a href="/lids">Lids</a></h2>{TAG_LINKS}</article>', False),
    ],
)
def test_tags(html, tags):
    assert read(html).tags == (("Rain", "Oak") if tags else ())


@pytest.mark.parametrize(
    "html",
    [
        meta("article:section", "Garden"),
        script({"articleSection": ["Garden", "Uncategorized"]}),
        f'{H1}<a rel="category tag" href="/c/1">Garden</a>',
    ],
)
def test_categories(html):
    assert (read(html).categories, read(html).tags) == (("Garden",), ())


STEPS = [{"position": 2, "item": {"@id": "/g", "name": "Guides"}}, {"position": 1, "name": "Home"}]


@pytest.mark.parametrize(
    "html",
    [
        script({"@type": "BreadcrumbList", "itemListElement": STEPS}),
        '<nav aria-label="Breadcrumb"><ol><li><a href="/">Home</a> /<li>Guides</ol></nav>',
        '<p class="breadcrumbs">You are here: <a href="/">Home</a> » Guides</p>',
    ],
)
def test_breadcrumbs(html):
    assert read(html).breadcrumbs == ("Home", "Guides")


LICENCE = "https://creativecommons.org/licenses/by/4.0/"


@pytest.mark.parametrize(
    ("html", "licence"),
    [
        (f'<link rel="license" href="{LICENCE}">', LICENCE),
        (f'<p><a rel="license" href="{LICENCE}">CC BY</a>', LICENCE),
        (f'<footer><a href="{LICENCE}">CC BY</a></footer>', LICENCE),
        (script({"license": "CC BY 4.0"}), "CC BY 4.0"),
        (script({"license": "javascript:x()"}), None),
        (f'<figure><a rel="license" href="{LICENCE}">CC BY</a></figure>', None),
        (f'<p>Read <a href="{LICENCE}">the licence</a> first.', None),
    ],
)
def test_license(html, licence):
    assert read(html).license == licence


@pytest.mark.parametrize(
    ("html", "path"),
    [
        ('<link rel="next" href="/lids">', "/lids"),
        ('<a rel="next" href="/lids">Next »</a>', "/lids"),
        ('<a class="next page-numbers" href="/page/2/">2</a>', "/page/2/"),
        ('<a class="slider-next" href="#">Next</a>', None),
        ('<a rel="next" href="/lids">All about lids</a>', None),
        (meta("date", "2021-05-03") + '<link rel="next" href="/lids">', None),
        (meta("date", "2021-05-03") + '<link rel="next" href="/barrels/2/">', "/barrels/2/"),
    ],
)
def test_next_url(html, path):
    assert read(html).next_url == (path and f"https://valley.example{path}")


@pytest.mark.parametrize("unseen", ["\u202e", "\U000e0041", r"\u202e", r"\udb40\udc41"])
def test_json_ld_hides_no_message(unseen):
    assert read(script(f'{{"a{unseen}": ["b{unseen}"]}}')).json_ld == ({"a": ["b"]},)


# JSON-LD


@pytest.mark.parametrize(
    "text",
    [
        '[{"author": "Robin"},]',
        '{"author": "Robin"};',
        '{"author": "Robin",\n}',
        '/*<![CDATA[*/{"author": "Robin"}/*]]>*/',
        '<!--{"author": "Robin"}-->',
        '\ufeff{"name": "x"}{"author": "Robin"}',
        '{"text": "a\nb, it\\\'s", "author": "Robin"}',
        '{"author": "Robin"}{"cut off',
        '{"author": "Ro\\u0000bin"}',
    ],
)
def test_broken_json_ld(text):
    assert read(script(text)).author == "Robin"


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999", "1" * 5000])
def test_numbers_that_json_lacks_become_text(number):
    found = read(script(f'{{"a": {number}, "b": [2, 2.5]}}'))
    assert found.json_ld == ({"a": number, "b": [2, 2.5]},)


@pytest.mark.parametrize(
    ("escaped", "title"),
    [
        (r"a\ud800", "a\ufffd"),
        (r"a\uDC00", "a\ufffd"),
        (r"a\ud83d\ude00", "a😀"),
        (r"a\\ud800", r"a\ud800"),
        (r"a\u\d800", "aud800"),
    ],
)
def test_no_lone_surrogates(escaped, title):
    assert read(script(f'{{"headline": "{escaped}"}}')).title == title


@pytest.mark.parametrize("depth", [50, 900, 5000, 300_000])
def test_deep_json_ld_is_dropped_on_every_python(depth):
    deep = f'{{"@id": "r", "name": "Deep", "a": {"[" * depth}{"]" * depth}}} {{"b": 1}}'
    found = read(script(deep) + script({"author": {"@id": "r"}}))
    assert (found.json_ld, found.author) == (({"author": {"@id": "r"}},), None)


KEYS = "@id @type @graph mainEntity name author publisher headline datePublished text".split()
VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)


@given(st.dictionaries(st.sampled_from(KEYS), VALUES))
def test_any_json_ld_gives_a_portable_result(value):
    assert_portable(read(script(value)))


# Language


@pytest.mark.parametrize(
    ("html", "language"),
    [
        ('<html lang="DE">', "de"),
        ('<html xml:lang="fr">', "fr"),
        ('<html lang="zh-hant-tw">', "zh-Hant-TW"),
        ('<meta http-equiv="Content-Language" content="nl, en">', "nl"),
        (meta("og:locale", "pt_BR"), "pt-BR"),
        ('<html lang="{{ lang }}">', None),
    ],
)
def test_declared_language(html, language):
    assert read(html).language == language


SENTENCES = """\
en The barrel is heavy and you need a base for it that is level with the ground.
de Die Tonne ist schwer und steht nicht auf dem Rasen, weil der Boden das nicht trägt.
fr Le tonneau est lourd et il faut une base pour les jours de pluie dans le jardin.
es El barril es pesado y necesita una base firme para los días de lluvia del otoño.
pt O barril é pesado e não fica em pé sem uma base firme para os dias de chuva do outono.
it Il barile è pesante e non sta in piedi senza una base che regga il peso della pioggia.
nl Het vat is zwaar en staat niet op een zachte bodem, omdat dat slecht is voor het gras.
sv Tunnan är tung och det är inte bra att ställa den på gräs som är för mjukt.
da Tønden er tung, og det er ikke godt at flytte den efter regn, når den er fuld af vand.
no Tønnen er tung, og det er ikke lurt å flytte den etter regn, når den er full av vann.
pl Beczka jest ciężka i nie da się jej postawić na trawie w ogrodzie.
cs Sud je těžký a v zimě se musí vypustit, protože mrazy jsou pro něj zlé.
tr Bu varil çok ağır ve yağmur için daha sağlam bir zemin gerekir.
id Tong ini berat dan perlu alas yang kuat untuk menahan air dari atap.
vi Thùng nước của bạn rất nặng và các viên gạch là chỗ kê tốt trong vườn.
ru Бочка тяжёлая, и это значит, что её не ставят на траву.
uk Бочка важка, і це означає, що її не ставлять на траву.
ar يجب أن يوضع البرميل على قاعدة من الحجر في الحديقة.
fa این بشکه را در باغ و دور از دیوار بگذارید که سنگین است.
zh 雨水桶应当放在平整坚固的地面上。
ja 雨水タンクは平らな地面に置いてください。
ko 빗물통은 평평한 바닥에 놓으세요.
th ควรวางถังน้ำฝนบนพื้นราบ
el Το βαρέλι είναι πολύ βαρύ.
he החבית כבדה מאוד כשהיא מלאה.
hi बारिश का पीपा बहुत भारी होता है।"""


@pytest.mark.parametrize("line", SENTENCES.split("\n"), ids=lambda line: line[:2])
def test_detected_language(line):
    assert detect_language(line[3:]) == line[:2]


@pytest.mark.parametrize(
    "text", ["", "12 345", "Barrel 200 l", "x = f(y)", "\ud800\0", "w z " * 50]
)
def test_no_language_when_unsure(text):
    assert detect_language(text) is None


TEXTS = {line[:2]: f"{line[3:]} " * 3 for line in SENTENCES.split("\n")}


@pytest.mark.parametrize(
    ("declared", "text", "language"),
    [
        ("en-US", TEXTS["de"], "de"),
        ("en", TEXTS["es"], "es"),
        ("en", TEXTS["zh"], "zh"),
        ("de", TEXTS["en"], "en"),
        ("ja", TEXTS["en"], "en"),
        (None, TEXTS["fr"], "fr"),
        ("de-AT", TEXTS["de"], "de-AT"),
        ("nb", TEXTS["no"], "nb"),
        ("da", TEXTS["no"][:40], "da"),
        ("gl", TEXTS["pt"], "gl"),
        ("de", TEXTS["de"] + TEXTS["en"] * 2, "de"),
        ("zh-CN", TEXTS["zh"] + TEXTS["en"], "zh-CN"),
        ("en", "Die Tonne", "en"),
    ],
)
def test_only_plain_content_overrules_the_declaration(declared, text, language):
    assert content_language(declared, text) == language


def test_a_link_to_sign_in_names_no_author():
    page = "<li class=authorization-link><a href=/in>Sign In</a></li><h1>Chairs</h1><p>Sit down."
    assert pagemark.convert(page).author is None


@pytest.mark.parametrize(
    "inside",
    [
        "".join(f"<a href=/{n}>Section {n}</a>" for n in range(20)),
        f"<p>{'A sentence that no trail would start with. ' * 3}</p><a href=/call>Call us</a>",
    ],
    ids=["menu", "banner"],
)
def test_a_box_that_is_only_named_for_breadcrumbs_gives_none(inside):
    assert pagemark.convert(f"<div class=with-breadcrumbs>{inside}</div>").breadcrumbs == ()
