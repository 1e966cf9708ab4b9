"""Pages that come in place of the one asked for, and articles about such pages."""

import pytest

import pagemark
from _pagemark.metadata import check_page, read_metadata

URL = "https://valley.example/guides/barrels"
PROSE = "<p>A rain barrel works best on a firm and level base, as a full one is very heavy.</p>"
COOKIES = "<p>We and our partners use cookies to store data and to show you advertising.</p>"
TEASERS = "<p><a href=/lids>Ten lids that keep the leaves out of your barrel</a></p>" * 12


def refusal(html):
    tree = pagemark.parse(html)
    try:
        check_page(
            read_metadata(tree, URL, None), pagemark.convert(tree).text, pagemark.URLPolicy()
        )
    except pagemark.NoContentError as error:
        return error
    return None


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("<title>Just a moment...</title><p>This can take a few seconds.", "challenge"),
        ("<title>valley.example</title><p>Please verify you are a human.", "challenge"),
        (f"<title>Attention Required! | Guard</title>{PROSE * 6}Ray ID: 0a", "challenge"),
        ("<h1>Access Denied</h1>You don't have permission to access this server.", "challenge"),
        ('<script src="/_Incapsula_Resource?a=1"></script>', "challenge"),
        (f"<h1>Making sure you're not a bot!</h1>{PROSE * 6}<script id=anubis>", "challenge"),
        ("<title>404 Not Found</title><h1>Not Found</h1><hr>nginx", "not_found"),
        ("<title>Seite nicht gefunden – Talnotizen</title><p>Zur Startseite", "not_found"),
        ("<h1>Oops!</h1><p>The page you are looking for does not exist.", "not_found"),
        (f"<h1>Page not found</h1><p>Sorry, we couldn’t find that page.{TEASERS}", "not_found"),
        (f"<h1>Before you continue</h1>{COOKIES * 25}<button>Accept all</button>", "consent_wall"),
        (f"<title>Valley Notes</title>{COOKIES}<button>I agree</button>", "consent_wall"),
    ],
)
def test_a_page_that_is_not_the_page(html, reason):
    assert (refusal(html).reason, refusal(html).target) == (reason, None)


@pytest.mark.parametrize(
    ("html", "target"),
    [
        ('<meta http-equiv="refresh" content="0;URL=\'/new\'">', "https://valley.example/new"),
        ('<p>Redirecting to <a href="/new">/new</a>…', "https://valley.example/new"),
        (
            '<h1>Moved</h1>The document has moved <a href="/new">here</a>.',
            "https://valley.example/new",
        ),
        ('<script>location.replace("/new")</script>', "https://valley.example/new"),
        ('<meta http-equiv="refresh" content="0; url=javascript:x()">', None),
        ("<title>Redirecting…</title><p>One second", None),
    ],
)
def test_a_redirect_names_its_target(html, target):
    assert (refusal(html).reason, refusal(html).target) == ("redirect", target)


@pytest.mark.parametrize(
    "html",
    [
        f"<h1>404 Not Found</h1><p>This status code means that a resource is missing.{PROSE * 6}",
        f"<h1>Why sites say 'Just a moment'</h1><p>They verify you are a human.{PROSE * 6}",
        f"<h1>Just a moment</h1>{PROSE * 6}",
        f"<h1>Fixing 404 errors</h1><p>The page you are looking for does not exist?{PROSE * 6}",
        f"<h1>Cookie policy</h1>{COOKIES * 30}<button>Accept all</button>",
        f"<h1>Barrels</h1>{PROSE}<div>{COOKIES}<button>Accept all</button></div>",
        f"<h1>Barrels</h1><div>{COOKIES}<button>Accept all</button></div>{PROSE}",
        f'<meta http-equiv="refresh" content="5;url=/new"><h1>Barrels</h1>{PROSE * 6}',
        f'<meta http-equiv="refresh" content="300;url=/new">{PROSE}',
        f'<meta http-equiv="refresh" content="5;url={URL}">{PROSE}',
        f'<noscript><meta http-equiv="refresh" content="0;url=/nojs"></noscript>{PROSE}',
        f'<script src="/_Incapsula_Resource?a=1"></script>{PROSE}',
        "<h1>Redirecting to a file</h1><p>Use <a href=/a>the shell</a> or <a href=/b>tee</a>.",
        "<h1>Room 404</h1><p>The seminar is upstairs.",
    ],
)
def test_real_content_is_not_refused(html):
    assert refusal(html) is None
