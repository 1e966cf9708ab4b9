"""Pages that come in place of the one asked for: challenges, errors, consent walls, redirects.

Each is known by two signs that agree: what it says, and how little else it has to say. An
article about such a page uses the same words, but it is longer, and its title says more.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ..errors import NoContentError
from ..options import URLPolicy
from ..strings import LONG
from ..urls import absolute, permitted
from .declared import script_text
from .markup import MAX_ITEMS, MAX_LENGTH, first, heading_text
from .reader import Metadata
from .title import title_parts, window_title

# In characters of content.
_STUB_SIZE = 300  # so little that one sign is enough
_NOTICE_SIZE = 1500
_WALL_SIZE = 4000  # a wall lists purposes and partners
_MAX_LABEL_LENGTH = 60
_MAX_CHALLENGE_ELEMENTS = 300
_OPENING = 400  # a notice comes to the point within this

_CHALLENGE_TITLE = r"""(?ix) just[ ]a[ ]moment | one[ ]moment,?[ ]please | one[ ]more[ ]step
    | attention[ ]required | access[ ](?:to[ ]this[ ]page[ ]has[ ]been[ ])?denied | ddos-guard
    | (?:robot|bot|browser|security|human)[ ](?:check(?:point)?|verification|challenge)
    | (?:please[ ])?verif(?:y|ying)[ ](?:that[ ])?you(?:[ ]are|['’]re)[ ](?:a[ ])?human
    | are[ ]you[ ](?:a[ ])?(?:robot|human|bot) | robot[ ]or[ ]human | checking[ ]your[ ]browser.*
    | pardon[ ]our[ ]interruption | (?:sorry,[ ])?you(?:[ ]have|['’]ve)[ ]been[ ]blocked
    | making[ ]sure[ ]you['’]re[ ]not[ ]a[ ]bot | request[ ](?:rejected|blocked) | captcha
    | verification[ ]required | client[ ]challenge | (?:403[ ])?forbidden | too[ ]many[ ]requests
    | (?:nur[ ])?einen[ ]moment(?:[ ]bitte)? | zugriff[ ]verweigert | un[ ]instant | un[ ]momento
    | um[ ]momento | один[ ]момент | вы[ ]не[ ]робот | 请稍候 | 安全验证 | しばらくお待ちください"""
_CHALLENGE_TEXT = r"""(?ix)
    (?:verif|confirm|prov|check|sure)\w*[ ](?:that[ ])?you(?:[ ]are|['’]re)[ ]
        (?:not[ ]a[ ](?:ro)?bot|(?:a[ ])?(?:real[ ])?(?:human|person))
    | (?:check|verify)ing[ ](?:your[ ]browser|if[ ]the[ ]site[ ]connection)
    | security[ ]of[ ]your[ ]connection | (?:unusual|automated)[ ](?:traffic|requests|activity)
    | (?:enable|turn[ ]on)[ ](?:javascript[ ]and[ ]cookies|js[ ]and[ ]disable)
    | complete[ ]the[ ](?:security[ ]check|captcha|challenge) | press[ ](?:&|and)[ ]hold[ ]to[ ]conf
    | think[ ]you[ ](?:were|are)[ ]a[ ]bot | you[ ]don['’]t[ ]have[ ]permission[ ]to[ ]access
    | (?:ray|incident)[ ]id: | requested[ ]url[ ]was[ ]rejected | security[ ]service[ ]to[ ]protect
    | sie[ ](?:ein[ ]mensch|kein[ ]roboter)[ ]sind
    | vous[ ](?:êtes[ ]humain|n['’]êtes[ ]pas[ ]un[ ]robot)
    | (?:eres|es)[ ]un[ ](?:ser[ ])?humano | вы[ ](?:не[ ]робот|человек)"""
_CHALLENGE_MARKUP = r"""(?ix) _cf_chl_opt | captcha-delivery | px-captcha | _incapsula_resource
    | id=.?challenge-(?:form|running|stage) | validatecaptcha | awswaf | anubis_challenge"""

_NOT_FOUND_TITLE = r"""(?ix) (?:(?:oops|whoops|sorry|uh[ -]oh)\W+)? (?:
      (?:http[ ])?(?:(?:error|fehler|erreur|erro|errore|ошибка)\W+)?4(?:04|10)
        (?:\W+(?:error|page|gone))?
    | (?:(?:http[ ])?(?:error|fehler|erreur|erro|errore|ошибка)?\W*404\W+(?:error\W+)?)? (?:
      (?:(?:the|this|that)[ ])?(?:(?:page|file|article|post|product|content|site)[ ])?
        (?:(?:was[ ])?not|(?:can['’]?t|cannot|could[ ]?n[o'’]t)[ ]be)[ ]found
    | (?:(?:the|this|that)[ ])?page[ ](?:does[ ]?n[o'’]t[ ]exist|is[ ]?n[o'’]t[ ]available)
    | we[ ](?:can['’]?t|cannot|could[ ]?n[o'’]t)[ ]find[ ](?:the|this|that)[ ]page.{0,30}
    | nothing[ ]found | (?:die[ ])?(?:seite[ ])?(?:wurde[ ])?nicht[ ]gefunden
    | page[ ](?:introuvable|non[ ]trouvée) | p[aá]gina[ ](?:no|não|non|niet)[ ]\w{7,10}
    | nie[ ]znaleziono[ ]strony | stránka[ ]nenalezena | sidan[ ]hittades[ ]inte
    | sayfa[ ]bulunamadı | страница[ ]не[ ]найдена | (?:页面|頁面)(?:不存在|未找到)
    | ページが見つかりません\w*
    | 페이지를[ ]찾을[ ]수[ ]없습니다 ) (?:\W+(?:error[ ])?404)? )"""
_NOT_FOUND_TEXT = r"""(?ix)
    (?:page|content|article|url|what)[ ](?:that[ ])?you(?:[ ](?:are|were)|['’](?:re|ve))?[ ]
        (?:looking[ ]for|requested|asked[ ]for|tried[ ]to[ ]\w+|trying[ ]to[ ]\w+)
        .{0,60}?(?:\bnot\b|n['’]t|no[ ]longer|moved|cannot|gone|missing)
    | (?:can['’]?t|cannot|could[ ]?n[o'’]t|unable[ ]to)[ ](?:seem[ ]to[ ])?find[ ]
        (?:(?:the|this|that)[ ]page|what[ ]you)
    | requested[ ](?:url|page)[ ].{0,200}?not[ ](?:be[ ])?found | nothing[ ]was[ ]found[ ]at
    | this[ ]page[ ](?:could[ ]not[ ]be[ ]found|does[ ]?n[o'’]t[ ]exist|no[ ]longer[ ]exists)
    | seite[ ].{0,50}?(?:nicht[ ]gefunden|existiert[ ](?:leider[ ])?nicht)
    | page[ ].{0,50}?(?:n['’]existe[ ]p|introuvable)
    | p[aá]gina[ ].{0,50}?n(?:o|ão|on)[ ]e[xs]iste"""

_CONSENT_TITLE = r"""(?ix) before[ ]you[ ]continue.{0,30} | bevor[ ](?:sie|du)[ ].{0,40}
    | avant[ ]d['’]accéder.{0,30} | avant[ ]de[ ]continuer
    | antes[ ]de[ ](?:ir[ ]a.{0,30}|continuar)
    | we[ ](?:value|care[ ]about|respect)[ ]your[ ]privacy | your[ ]privacy(?:[ ]\w+)?
    | (?:cookie|privacy)[ ](?:consent|wall|gate|choices) | (?:we|this[ ]\w*site)[ ]uses?[ ]cookies
    | consent(?:[ ]required)?
    | ihre[ ](?:privatsphäre|zustimmung|datenschutzeinstellungen).{0,30}"""
_COOKIES = r"(?i)cookie|tracking|personal data|personali[sz]ed ad"
_CONSENT_REQUEST = r"""(?ix) (?:yes,?[ ])?(?:i[ ]|alles?[ ]|tout[ ]|j['’])?
    (?:acce[pt]t|acept|aceit|agree|allow[ ]all|consent|akzeptier|zustimm|einverstanden|akkoord)"""
_CONSENT_OPENING = r"""(?ix) \b(?:we|wir|nous|wij)\b[^.]{0,80}cookies
    | this[ ]\w*site[ ]uses[ ]cookies | (?:usamos|utilizamos|utilizziamo)[ ].{0,10}cookie"""
_CONSENT_TOPIC = r"""(?ix) cookie | consent | privacy | accept | \bdata\b | partner | advertis
    | zustimm | einwillig | daten | données | datos | settings | choices"""
_CONTROL_TAGS = ("button", "input", "a")

_REDIRECT_TITLE = r"(?i)redirect(?:ing)?|30[1278] [a-z ]+|moved permanently"
_REDIRECT_TEXT = r"""(?ix) ^\W*redirect(?:ing|ion)?\W*$ | \bredirecting(?:[ ]you)?(?:[ ]to\b|…|\.\.)
    | you(?:[ ](?:are|will|should)|['’](?:re|ll))[ ](?:now[ ])?be(?:ing)?[ ](?:\w+[ ])?redirected
    | if[ ]you(?:[ ]are|['’]re)[ ]not[ ](?:\w+[ ])?redirected
    | (?:document|page|object)[ ](?:has[ ])?moved
    | ^(?:30[1278][ ])?moved[ ](?:permanently|temporarily) | sie[ ]werden[ ].{0,30}weitergeleitet
    | vous[ ]allez[ ]être[ ]redirigé | redirigiendo | 正在跳转"""
_REFRESH = r"""(?i)\s*([0-9]{1,6})[0-9.]*\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)"""
_MAX_DELAY = 15  # seconds; after a longer one the page was meant to be read
_SCRIPT_REDIRECT = r"""(?x) location (?: (?:\.href)?[ ]?= | \.(?:replace|assign)\( )
    [ ]?["']([^"'\s]+)["'] (?![ ]?\+)"""

_MESSAGES = {
    "challenge": "the site sent a check against bots instead of the page",
    "not_found": "the page says that it was not found",
    "consent_wall": "the site asks for consent before it shows the page",
    "redirect": "the page only redirects to another",
}


class _Notice(NamedTuple):
    """A page with little content."""

    metadata: Metadata
    titles: list[str]  # the window's and the headline's, whole and in parts
    text: str
    paragraphs: list[str]

    def is_titled(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, title) for title in self.titles)

    def says(self, pattern: str) -> bool:
        return any(re.search(pattern, text) for text in (self.text[:_OPENING], *self.titles))


def check_page(metadata: Metadata, text: str, policy: URLPolicy) -> None:
    """Raise `NoContentError` if the page stands in for another. `text` is its content's."""
    if len(text) > _WALL_SIZE:
        return
    paragraphs = [line for line in text.splitlines() if len(line) > _MAX_LABEL_LENGTH]
    if len(text) < _STUB_SIZE:
        # With so little content, the notice may be in what was left out.
        whole = metadata.declared.tree.root.text(MAX_LENGTH)
        text = whole if len(whole) < _STUB_SIZE else text
    notice = _Notice(metadata, _titles(metadata), text, paragraphs or [text])
    is_signed = bool(metadata.author and metadata.published_time)
    if is_signed and len(text) >= _STUB_SIZE:
        return
    tests = {"challenge": _is_challenge, "not_found": _is_not_found, "consent_wall": _is_wall}
    for reason, test in tests.items():
        if test(notice):
            raise NoContentError(_MESSAGES[reason], reason)
    if (reference := _redirection(notice)) is not None:
        target = reference and permitted(reference, metadata.base, policy)[0]
        message = _MESSAGES["redirect"] + (f": {target}" if target else "")
        raise NoContentError(message, "redirect", target or None)


def _titles(metadata: Metadata) -> list[str]:
    declared = metadata.declared
    headings = declared.tagged["h1"][:2] or declared.tagged["h2"][:1]
    wholes = [window_title(declared)[:MAX_LENGTH], *map(heading_text, headings)]
    parts = [part for title in wholes for part in title_parts(title)]
    return [title.strip(" .…!?！。") for title in (*wholes, *parts)]


def _is_challenge(notice: _Notice) -> bool:
    size = len(notice.text)
    if size > _NOTICE_SIZE:
        return False
    is_titled = notice.is_titled(_CHALLENGE_TITLE)
    says_so = bool(re.search(_CHALLENGE_TEXT, notice.text))
    is_stub = size < _STUB_SIZE
    # Ordinary pages load these guards too, so their markup counts only where little is said.
    is_guarded = (is_titled or says_so or not size) and _has_challenge_markup(notice.metadata)
    return (is_titled and (says_so or is_stub)) or (says_so and is_stub) or is_guarded


def _has_challenge_markup(metadata: Metadata) -> bool:
    elements = metadata.declared.tree.elements
    if len(elements) > _MAX_CHALLENGE_ELEMENTS:
        return False
    scripts = (script_text(script) for script in metadata.declared.tagged["script"])
    sources = (node.source for node in elements)
    return any(re.search(_CHALLENGE_MARKUP, code[:LONG]) for code in (*sources, *scripts))


def _is_not_found(notice: _Notice) -> bool:
    is_titled = notice.is_titled(_NOT_FOUND_TITLE)
    says_so = notice.says(_NOT_FOUND_TEXT)
    if len(notice.text) < _STUB_SIZE:
        return is_titled or says_so
    return is_titled and says_so


def _is_wall(notice: _Notice) -> bool:
    """A wall speaks of cookies from its first words on, and has a button to accept them."""
    if not notice.says(_COOKIES):
        return False
    is_titled = notice.is_titled(_CONSENT_TITLE)
    is_brief = len(notice.text) <= _NOTICE_SIZE
    if not is_titled and not (is_brief and _is_all_about_consent(notice.paragraphs)):
        return False
    controls = notice.metadata.declared.tree.find(*_CONTROL_TAGS)[:MAX_LENGTH]
    labels = (control.get("value") or control.text(MAX_ITEMS) for control in controls)
    return any(re.match(_CONSENT_REQUEST, label) for label in labels)


def _is_all_about_consent(paragraphs: list[str]) -> bool:
    """A cookie banner may be all that was kept of a short page, beside what the page says."""
    if not re.search(_CONSENT_OPENING, paragraphs[0]):
        return False
    return all(re.search(_CONSENT_TOPIC, paragraph) for paragraph in paragraphs)


def _redirection(notice: _Notice) -> str | None:
    """Return where a stub leads, which is empty if it does not say. None for any other page."""
    if len(notice.text) >= _STUB_SIZE:
        return None
    declared = notice.metadata.declared
    says_so = notice.says(_REDIRECT_TEXT)
    if target := _refresh_target(notice.metadata, says_so):
        return target
    if notice.text and not says_so:
        return None
    scripts = (script_text(script) for script in declared.tagged["script"][:MAX_ITEMS])
    matches = (re.search(_SCRIPT_REDIRECT, code) for code in scripts if len(code) < MAX_LENGTH)
    target = first(match[1] for match in matches if match)
    if not says_so:
        return target
    links = {anchor.get("href") for anchor in declared.tagged["a"][:MAX_ITEMS]}
    if target or len(links) == 1:
        return target or links.pop()
    return "" if not links and notice.is_titled(_REDIRECT_TITLE) else None


def _refresh_target(metadata: Metadata, says_so: bool) -> str | None:
    declared = metadata.declared
    refresh = re.match(_REFRESH, declared.meta.get("refresh", ""))
    if not refresh or absolute(refresh[2], metadata.base) == (metadata.url or ""):
        return None
    if says_so:
        return refresh[2]
    # Within `noscript`, it only leads readers without scripts to an apology.
    tag = next((node for node in declared.tagged["meta"] if "refresh" in node.source.lower()), None)
    is_fallback = tag and any(node.tag == "noscript" for node in declared.places.ancestors(tag))
    return refresh[2] if int(refresh[1]) <= _MAX_DELAY and not is_fallback else None
