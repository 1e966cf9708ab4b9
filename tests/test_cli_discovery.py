"""Finding pages: lists, feeds, sitemaps, crawls and robots.txt."""

import contextlib
import gzip
import json
import re

import pytest
from cli_support import LOCAL, Site, cli, files_in, make, page, redirect, reply
from hypothesis import given
from hypothesis import strategies as st

from _cli.errors import CommandError
from _cli.listings import parse_listing
from _cli.page import Page
from _cli.robots import parse_robots

BOTH = "https://site.test/a?x=1&y=2\nhttps://site.test/caf%C3%A9\n"
LISTINGS = {
    "list": '# mine\n\n https://site.test/café \n"https://site.test/a?x=1&y=2"\n',
    "rss": """<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>
<link>https://site.test/</link><image><url>https://site.test/logo.png</url></image>
<item><title>A&nbsp;title</title><atom:link rel="self" href="https://site.test/self"/>
<guid>https://site.test/?p=1</guid><link>
  <![CDATA[https://site.test/a?x=1&y=2]]>
</link><enclosure url="https://site.test/a.mp3"/></item>
<item><guid>https://site.test/café</guid></item>
<item><guid isPermaLink="false">https://site.test/id</guid></item>
</channel></rss>""",
    "rdf": """<rdf:RDF xmlns:rdf="urn:rdf" xmlns="http://purl.org/rss/1.0/">
<channel rdf:about="https://site.test/feed"><link>https://site.test/</link></channel>
<item><link>https://site.test/a?x=1&amp;y=2</link></item>
<item rdf:about="https://site.test/café"/></rdf:RDF>""",
    "atom": """<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://site.test/blog/">
<link href="https://site.test/"/>
<entry><source><link href="/other"/></source><link rel="edit" href="/edit"/>
<link type="application/pdf" href="/a.pdf"/><link href="../a?x=1&amp;y=2"/></entry>
<entry xml:base="/"><id>urn:2</id><link rel="alternate" type="text/html" href="café"/></entry>
</feed>""",
    "json": """{"version": "https://jsonfeed.org/version/1.1",
"items": [{"id": 1, "url": "https://site.test/a?x=1&y=2"}, {"id": "https://site.test/café"},
{"id": "3", "content_html": "<html><body>Text</body></html>"}, null]}""",
    "sitemap": """<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="urn:image">
<url><image:image><image:loc>https://site.test/i.png</image:loc></image:image>
<loc>https://site.test/café</loc></url>
<url><loc> https://site.test/a?x=1&amp;y=2 </loc></url>
<url><loc>https://site.test/café#again</loc></url></urlset>""",
}
SAVED = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: f"\n \n{text}\n\n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


def sitemap(*urls, index=False):
    root, tag = ("sitemapindex", "sitemap") if index else ("urlset", "url")
    items = "".join(f"<{tag}><loc>{url}</loc></{tag}>" for url in urls)
    return f"<{root}>{items}</{root}>"


def rss(*urls):
    items = "".join(f"<item><link>{url}</link></item>" for url in urls)
    return f"<rss><channel>{items}</channel></rss>"


def linking(topic, *references, **settings):
    links = "".join(f'<a href="{reference}">Link</a> ' for reference in references)
    return page(topic, **settings).replace("<body>", f"<body><nav hidden>{links}</nav>")


def listed(site, *arguments):
    run = cli(*arguments, "--list", *LOCAL)
    assert run.status == 0, run.err
    return run.out.replace(site.url, "").split()


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", LISTINGS)
def test_every_listing_as_people_save_it(tmp_path, kind, saved):
    make(tmp_path, {"file": SAVED[saved](LISTINGS[kind])})
    flag = {"list": "--urls", "sitemap": "--sitemap"}.get(kind, "--feed")
    assert cli(flag, tmp_path / "file", "--list") == (0, BOTH, "", [])


@pytest.mark.parametrize(
    ("declared", "actual"), [("windows-1252", "cp1252"), ("GB2312", "gb2312"), ("utf-16", "utf-8")]
)
def test_xml_in_its_declared_encoding(declared, actual):
    legacy = LISTINGS["rss"].replace("UTF-8", declared).encode(actual)
    assert cli("--feed", "-", "--list", stdin=legacy).out == BOTH


@pytest.mark.parametrize("kind", ["rss", "sitemap"])
def test_the_usual_faults_of_hand_made_xml_lose_no_url(kind):
    sloppy = LISTINGS[kind].replace("&amp;", "&").encode().replace(b"&nbsp;", b" & \x0b\x92")
    assert cli("--feed", "-", "--list", stdin=sloppy)[:3] == (0, BOTH, "")


@pytest.mark.parametrize(
    "text",
    [
        "1\thttps://site.test/a?x=1&y=2\tFirst\n\t\t\n2\thttps://site.test/café\tSecond",
        "https://site.test/a?x=1&y=2  # first\nhttps://site.test/café#part",
        "https://site.test/a?x=1&y=2 https://site.test/café",
        'URL\nhttps://site.test/a?x=1&y=2\n"https://site.test/café"',
        'title,url\n"One, <body> two",https://site.test/a?x=1&y=2\n,\n#3,"https://site.test/café"',
        "Link;Title\nhttps://site.test/a?x=1&y=2;One, two\nhttps://site.test/café;",
        '"https://site.test/a?x=1&y=2" "https://site.test/café"',
        "sep=,\nMy pages\n\nid, url\n1, https://site.test/a?x=1&y=2\n2, https://site.test/café",
        "# from https://site.test/\nurl,id\nhttps://site.test/a?x=1&y=2,1\nhttps://site.test/café,2",
        'url,title\nhttps://site.test/a?x=1&y=2,"One\n""two"", three"\nhttps://site.test/café,',
        '"Name; role",url\nA,https://site.test/a?x=1&y=2\nB,https://site.test/café',
    ],
    ids="""columns comment one-line header commas semicolons quoted title commented-header
        broken-cell mark-in-header""".split(),
)
def test_what_stands_beside_a_url_is_no_part_of_it(text):
    assert cli("--urls", "-", "--list", stdin=text.encode())[:3] == (0, BOTH, "")


@pytest.mark.parametrize(("first", "status"), [("", 0), ("# mine, links\n", 0), ("no url, x\n", 1)])
def test_without_a_header_a_comma_belongs_to_its_url(first, status):
    url = "https://site.test/a,b;c\n"
    assert cli("--urls", "-", "--list", stdin=(first + url).encode())[:2] == (status, url)


def test_a_bad_line_is_named_and_the_rest_go_on():
    lines = b"https://site.test/a\nsite.test/b\nhttp://me:secret@site.test/\nhttps://site.test/\xe9"
    run = cli("--urls", "-", "--list", stdin=lines + b"\n-\n" + b"x" * 5000)
    assert (run.status, run.out) == (1, "https://site.test/a\n")
    assert "line 2: site.test/b: not an http" in run.err
    assert "line 3" in run.err and "secret" not in run.err
    assert "line 4" in run.err and "UTF-8" in run.err
    assert "line 5: -: not an http" in run.err and len(run.err) < 2000


def test_a_bad_row_is_named_by_its_line_in_the_file():
    rows = b'Title\nname,url\n"a\nb",https://site.test/a\nc,\n'
    run = cli("--urls", "-", "--list", stdin=rows)
    assert run[:2] == (1, "https://site.test/a\n") and "line 5: c: not an http" in run.err
    assert cli("--urls", "-", "--list", stdin=b'url\n"' + b"x" * 200_000).fails_with("line 2")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('<!DOCTYPE rss [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + rss("&b;"), "entity a"),
        ('<!DOCTYPE rss [<!ENTITY a SYSTEM "other.txt">]>' + rss("&a;"), "entity a"),
        ('<!DOCTYPE rss [<!ENTITY % a "b">]>' + rss(), "entity a"),
        ('<!DOCTYPE rss [%unknown;<!ENTITY a "aa">]>' + rss("https://site.test/&a;"), "entity"),
        ("<rss><channel><item><link>https://site.test/hal", "cut short"),
        (" \n", "empty"),
        ("<svg/>", "not a feed or a sitemap"),
        ("<rss>" + "<a>" * 1000, "nested"),
        ('{"items": ' + "[" * 10**6, "not valid JSON"),
        ('{"title": "none"}', "not a JSON Feed"),
        (page(), "names no feed"),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_bad_listing_is_refused(content, words, encoding):
    assert cli("--feed", "-", "--list", stdin=content.encode(encoding)).fails_with(words)


@given(st.sampled_from(list(LISTINGS.values())), st.integers(0, 600), st.binary(max_size=4))
def test_a_damaged_listing_gives_text_or_a_clear_error(text, place, noise):
    data = text.encode()
    with contextlib.suppress(CommandError):
        entries = parse_listing(Page(data[:place] + noise + data[place + 1 :], None)).entries
        assert all(isinstance(entry.reference, str) for entry in entries)


def test_an_encoding_that_is_not_of_the_web_is_ignored():
    feed = LISTINGS["rss"].replace("UTF-8", "punycode").encode()
    assert cli("--feed", "-", "--list", stdin=feed)[:3] == (0, BOTH, "")


FLAWS = {
    "a warning": lambda xml: "<br />\n<b>Warning</b>: no such key in <b>a.php</b><br />\n" + xml,
    "a plain warning": lambda xml: "Notice: see http://php.test/ on line 3\n" + xml,
    "a script after": lambda xml: xml + "<script>if (a < b && c) go('<item>')</script><!-- 1 s -->",
    **{
        f"{flaw} in a {tag}": lambda xml, flaw=flaw, tag=tag: re.sub(tag, rf"\g<0>{flaw}", xml)
        for flaw in (
            "<title>AT&T; &#8; &#xD800; 1 < 2</title>",
            "<note>a<br>b<p>c</note>",
            "<br>",
            "</b>",
        )
        for tag in ("<(?:item|entry|url)>", "<(?:channel|urlset|feed)[^>]*>")
    },
}


@pytest.mark.parametrize("flaw", FLAWS)
@pytest.mark.parametrize("kind", ["rss", "rdf", "atom", "sitemap"])
def test_one_flaw_loses_no_url(kind, flaw):
    with Site({"/feed": FLAWS[flaw](LISTINGS[kind])}) as site:  # and it is served as HTML
        assert cli("--feed", f"{site.url}/feed", "--list", *LOCAL)[:3] == (0, BOTH, "")


def test_a_listing_that_was_cut_short_gives_its_whole_entries_and_fails():
    xml = sitemap("https://site.test/a", "https://site.test/bcd").partition("cd")[0]
    run = cli("--sitemap", "-", "--list", stdin=xml.encode())
    assert run[:2] == (1, "https://site.test/a\n") and "cut short" in run.err


def test_an_atom_links_href_outranks_its_text():
    xml = b'<feed><entry><link href="https://site.test/a">Read more</link></entry></feed>'
    assert cli("--feed", "-", "--list", stdin=xml)[:3] == (0, "https://site.test/a\n", "")


@pytest.mark.parametrize(
    ("prolog", "charset"), [("", "Shift_JIS"), ("UTF-8", "x-sjis"), ("x-sjis", "none")]
)
def test_a_feed_is_read_in_the_responses_charset_or_else_its_own(prolog, charset):
    xml = (prolog and f'<?xml version="1.0" encoding="{prolog}"?>') + rss("/①")
    with Site({"/feed": reply(xml.encode("cp932"), type=f"text/xml; charset={charset}")}) as site:
        assert listed(site, "--feed", f"{site.url}/feed") == ["/%E2%91%A0"]


def test_robots_leaves_a_list_of_urls_alone():
    with Site({"/robots.txt": "User-agent: *\nDisallow: /", "/a": page()}) as site:
        site.routes["/list.txt"] = reply(f"{site.url}/a", type="text/plain")
        assert cli("--urls", f"{site.url}/list.txt", *LOCAL).status == 0
    assert site.paths == ["/list.txt", "/a"]


@pytest.mark.parametrize(
    ("content", "follows"),
    [
        ("index, max-image-preview:none", True),
        ("max-snippet: -1, max-image-preview: none, follow", True),
        ("max-image-preview:large, nofollow", False),
        ("NONE", False),
    ],
)
def test_only_the_directive_none_ends_a_crawl(content, follows):
    home = linking("Home", "a", head=f'<meta name="robots" content="{content}">')
    with Site({"/": home, "/a": page()}) as site:
        assert listed(site, "--crawl", site.url) == (["/", "/a"] if follows else ["/"])


def test_a_listing_is_not_overwritten_by_its_list(tmp_path):
    path = make(tmp_path, {"feed": LISTINGS["rss"]}) / "feed"
    assert cli("--feed", path, "--list", "-o", path).fails_with("is an input")
    assert cli("--feed", path, "--list", "-o", tmp_path / "urls").status == 0
    assert cli("--feed", tmp_path / "missing", "--list", "-o", tmp_path / "urls").status == 1
    empty = cli("--feed", "-", "--list", "-o", tmp_path / "urls", stdin=rss().encode())
    assert empty.fails_with("found no pages")
    assert files_in(tmp_path) == {"feed": LISTINGS["rss"], "urls": BOTH}


def test_a_list_whose_every_page_is_skipped_is_empty_and_no_failure(tmp_path):
    output = make(tmp_path, {"urls": "old"}) / "urls"
    with Site({"/robots.txt": "User-agent: *\nDisallow: /a", "/feed": rss("/a")}) as site:
        assert listed(site, "--feed", f"{site.url}/feed", "-o", output) == []
    assert output.read_text() == ""


def test_a_remote_listing_cannot_name_a_local_file(tmp_path):
    local = make(tmp_path, {"map.xml": sitemap("https://site.test/secret")}) / "map.xml"
    with Site({"/sitemap.xml": sitemap(local, local.as_uri(), index=True)}) as site:
        run = cli("--sitemap", site.url, "--list", *LOCAL)
    assert (run.status, run.out) == (1, "")


def test_feeds_are_found_from_a_home_page_and_converted():
    head = """<base href="/blog/">
        <link rel="alternate" type="application/json" href="/wp-json/pages/1">
        <link rel="alternate" type="application/rss+xml" href="/comments/feed/">
        <link rel="Alternate" type="application/rss+xml" href="rss">
        <link rel="alternate" type="application/feed+json" href="/feed.json">"""
    routes = {
        "/": page(head=head),
        "/blog/rss": rss("b", "/private", "/a"),
        "/feed.json": reply('{"items": [{"url": "/a"}]}', type="application/feed+json"),
        "/robots.txt": "User-agent: *\nDisallow: /private",
        "/a": page("A"),
        "/blog/b": page("B"),
    }
    with Site(routes) as site:
        run = cli("--feed", site.url, "-f", "json", *LOCAL)
        assert sorted(site.paths) == sorted(routes)
        assert listed(site, "--feed", site.url) == ["/a", "/blog/b"]
    assert run.status == 0 and "/private: skipped: robots.txt forbids it" in run.err
    assert [json.loads(line)["title"] for line in run.out.splitlines()] == ["B", "A"]


def test_a_sections_page_narrows_its_feed_but_a_feeds_own_path_does_not():
    routes = {"/blog/": linking("Blog", "/x/feed.xml"), "/x/feed.xml": rss("/blog/a", "/blogs")}
    with Site(routes) as site:
        assert listed(site, "--feed", f"{site.url}/blog/") == ["/blog/a"]
        assert listed(site, "--feed", f"{site.url}/x/feed.xml") == ["/blog/a", "/blogs"]


def test_sitemaps_from_robots_through_indexes_and_gzip():
    with Site() as site, Site() as other:
        packed = gzip.compress(sitemap("/docs/b", "/docs-old", f"{other.url}/docs/c").encode())
        site.routes = {
            "/robots.txt": f"\ufeffSITEMAP: {site.url}/maps/index.xml\r\nsitemap: /plain.txt",
            "/maps/index.xml": sitemap("index.xml", "one.xml.gz", "one.xml.gz", index=True),
            "/maps/one.xml.gz": reply(packed, type="application/gzip"),
            "/plain.txt": reply(f"{site.url}/docs/a\n{site.url}/shop", type="text/plain"),
        }
        assert listed(site, "--sitemap", site.url) == ["/docs-old", "/docs/a", "/docs/b", "/shop"]
        assert sorted(site.paths) == sorted(site.routes)
        assert listed(site, "--sitemap", f"{site.url}/docs") == ["/docs/a", "/docs/b"]
        assert listed(site, "--sitemap", f"{site.url}/maps/index.xml") == ["/docs-old", "/docs/b"]
        site.requests.clear()
        assert listed(site, "--sitemap", site.url, "--max-pages", 1) == ["/docs/a"]
        assert "/maps/one.xml.gz" not in site.paths
    assert other.requests == []


def test_a_sitemap_is_found_in_a_sections_folder_and_under_any_name():
    routes = {"/docs/": page(), "/docs/sitemap.xml": sitemap("/docs/a"), "/pages": sitemap("/b")}
    with Site(routes) as site:
        assert listed(site, "--sitemap", f"{site.url}/docs/") == ["/docs/a"]
        assert listed(site, "--sitemap", f"{site.url}/pages") == ["/b"]
        assert cli("--sitemap", f"{site.url}/gone.xml", *LOCAL).fails_with("gone.xml: HTTP 404")


def test_a_site_that_has_moved_is_followed():
    with Site({"/robots.txt": "Sitemap: /map", "/map": sitemap("/a")}) as new:
        moved = {path: redirect(new.url + path, 301) for path in ("/", "/robots.txt", "/map")}
        with Site(moved) as old:
            assert listed(new, "--sitemap", old.url) == ["/a"]


def test_a_broken_sitemap_does_not_stop_the_others():
    bomb = gzip.compress(b" " * 2**20) * 60
    routes = {"/sitemap.xml": sitemap("/gone", "/bomb", "/good", index=True), "/bomb": reply(bomb)}
    with Site({**routes, "/good": sitemap("/a")}) as site:
        run = cli("--sitemap", site.url, "--list", *LOCAL)
    assert (run.status, run.out) == (1, f"{site.url}/a\n")
    assert "/gone: HTTP 404" in run.err and "/bomb: larger than" in run.err


def test_endless_indexes_end():
    routes = {f"/sitemap{n}": sitemap(f"/sitemap{n + 1}", index=True) for n in range(50)}
    with Site(routes) as site:
        assert cli("--sitemap", f"{site.url}/sitemap0", "--list", *LOCAL).fails_with("nested")


def test_target_language_goes_by_declarations_then_by_the_page_or_its_url():
    translations = '<x:link rel="alternate" hreflang="de-AT" href="/eins"/>'
    translations += '<x:link rel="alternate" hreflang="en" href="/one"/></url>'
    urls = sitemap("/eins", "/one", "/en/two", "/de/zwei", "/three").replace("</url>", translations)
    routes = {path: page(path, lang="de") for path in ("/eins", "/de/zwei")}
    routes.update({"/sitemap.xml": urls, "/en/two": page(), "/three": page()})
    with Site(routes) as site:
        flags = ("--sitemap", site.url, "--target-language", "de")
        assert listed(site, *flags) == ["/de/zwei", "/eins", "/three"]
        run = cli(*flags, "-f", "json", *LOCAL)
    assert run.status == 0 and "/one" not in site.paths
    assert [json.loads(line)["title"] for line in run.out.splitlines()] == ["/eins", "/de/zwei"]


def test_a_crawl_keeps_to_its_site_path_and_robots(tmp_path):
    with Site() as site, Site() as other:
        links = "a a#part b /shop /docs-old secret to-secret away again a.pdf data mailto:a@b.test"
        site.routes = {
            "/robots.txt": "User-agent: pagemark\nDisallow: /docs/secret",
            "/docs": redirect("/docs/"),
            "/docs/": linking("Docs", *links.split(), f"{other.url}/docs/x"),
            "/docs/a": linking("A", "deep/c", "./", 'paid" rel="nofollow'),
            "/docs/b": linking("B", "hidden", head='<meta name="robots" content="nofollow">'),
            "/docs/deep/c": page("C", lang="de"),
            "/docs/to-secret": redirect("secret"),
            "/docs/away": redirect(f"{other.url}/docs/y"),
            "/docs/again": redirect("a"),
            "/docs/data": reply("{}", type="application/json"),
        }
        crawl = ("--crawl", f"{site.url}/docs")
        assert cli(*crawl, "-o", tmp_path, *LOCAL).status == 0
        assert sorted(site.paths) == sorted(site.routes) and other.requests == []
        assert len(files_in(tmp_path)) == 4
        assert listed(site, *crawl) == ["/docs/", "/docs/a", "/docs/b", "/docs/deep/c"]
        assert listed(site, *crawl, "--target-language", "de") == ["/docs/deep/c"]


def test_a_crawl_stops_at_its_limit_and_resumes_past_pages_that_are_done(tmp_path):
    with Site({f"/{n}.html": linking(f"P{n}", f"{n + 1}.html") for n in range(200)}) as site:
        crawl = ("--crawl", f"{site.url}/0.html")
        run = cli(*crawl, "--max-pages", 2, "-o", tmp_path, *LOCAL)
        assert site.paths == ["/robots.txt", "/0.html", "/1.html"]
        assert run.status == 0 and "stopped at 2 pages" in run.err
        run = cli(*crawl, "--max-pages", 3, "-o", tmp_path, "--skip-existing", *LOCAL)
        assert "1 done, 2 skipped" in run.err
        assert len(listed(site, *crawl)) == 100


def test_dead_links_count_towards_a_crawls_limit():
    with Site({"/": linking("Home", *range(50))}) as site:
        run = cli("--crawl", site.url, "--max-pages", 3, "--list", *LOCAL)
    assert (run.status, run.out) == (1, f"{site.url}/\n")
    assert site.paths == ["/robots.txt", "/", "/0", "/1"]


@pytest.mark.parametrize(
    ("robots", "words"),
    [
        (reply(status=500), "cannot read robots.txt: HTTP 500"),
        (reply("User-agent: *\nDisallow: /"), "robots.txt forbids it"),
        (reply("User-agent: *\nCrawl-delay: 9999"), "asks for a pause"),
    ],
)
def test_a_site_that_is_closed_to_robots_is_not_crawled(robots, words):
    with Site({"/robots.txt": robots, "/": page()}) as site:
        assert cli("--crawl", site.url, "--list", *LOCAL).fails_with(words)
    assert site.paths == ["/robots.txt"]


def test_crawl_delay_is_kept():
    with Site({"/robots.txt": "User-agent: *\nCrawl-delay: 0.3", "/": page()}) as site:
        assert listed(site, "--crawl", site.url) == ["/"]
    assert site.requests[1].time - site.requests[0].time >= 0.3


ROBOTS = """
Disallow: /before-any-group
User-agent: *
Disallow: /

User-agent: other
User-agent: PageMark/2  # both
Disallow: /shop
Allow: /shop/open
Disallow: /*.php$
Disallow: /*?*session=
Disallow: /café
Disallow: /tie
Allow: /tie
Disallow:

User-agent: page
Disallow: /not-ours

User-agent: pagemark
Disallow: /%7Emore
Disallow: /*a*a*a*a*a*a*a*a*a*a*a*a*b
"""


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        *((path, True) for path in "/ /shop/open/a /a.php5 /a.php?b /tie /not-ours /Shop".split()),
        *(
            (path, False)
            for path in "/shopping /a.php.php /a?b&session=1 /caf%C3%A9 /~more".split()
        ),
        ("/before-any-group", True),
        pytest.param("/" + "a" * 5000, True, id="no backtracking"),
    ],
)
def test_robots_rules(path, allowed):
    assert parse_robots(ROBOTS, "pagemark/1.0").allows(f"https://site.test{path}") is allowed
    assert not parse_robots(ROBOTS, "someone").allows(f"https://site.test{path}")


@pytest.mark.parametrize(
    ("agent", "allowed"),
    [
        ("Mozilla/5.0 (compatible; MyBot/1.0)", False),
        ("Mozilla/5.0 (compatible; mybot; +https://site.test/bot)", False),
        ("Mozilla/5.0 (X11) AppleWebKit/537.36 Chrome/120.0 Safari/537.36 MyBot/2", False),
        ("MyBot (https://site.test/other/1)", False),
        ("Mozilla/5.0 (compatible; NotMyBot/1.0; +https://site.test/MyBot/1)", True),
    ],
)
def test_robots_finds_our_name_within_the_user_agent(agent, allowed):
    text = "User-agent: Safari\nAllow: /\n\nUser-agent: MyBot\nDisallow: /"
    assert parse_robots(text, agent).allows("https://site.test/a") is allowed


@pytest.mark.parametrize(
    ("rule", "forbidden", "allowed"),
    [
        ("/a-%2A.html", "/a-*.html /a-%2A.html", "/a-b.html"),
        ("/a-%24", "/a-$ /a-%24b", "/a-"),
        ("/a$b", "/a$b /a%24b", "/a /ab"),
        ("/a$", "/a", "/a$"),
    ],
)
def test_robots_escapes_name_the_characters_themselves(rule, forbidden, allowed):
    robots = parse_robots(f"User-agent: *\nDisallow: {rule}", "pagemark")
    assert not any(robots.allows(f"https://site.test{path}") for path in forbidden.split())
    assert all(robots.allows(f"https://site.test{path}") for path in allowed.split())
