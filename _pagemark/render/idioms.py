"""What sites mean by their markup: highlighted code, math, lazy images, footnotes, word gaps.

Each function reads only a bounded part of the tree, so asking about every element stays linear.
Patterns compile on first use.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import chain, islice

from ..dom.nodes import BLOCKS, HEADINGS, Node, names
from ..strings import LONG, sub

_ANCHOR_SIGNS = "#¶§🔗⚓↩↑^\ufe0e\ufe0f\u200b\uf0c1 \t\n\xa0"
MATH_TAGS = names("math math-renderer mjx-container")
_CONTROLS = names("button label time")
_SCRIPTS = {"": "0123456789+-−=(), ", "sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾, ", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎, "}
_ORDINALS = names("st nd rd th er re ère ème tm sm")

_GUTTER = r"gutter|line-?n(?:os?\b|um)|\W(?:lnt?|nums?|ln-n\w*)(?![\w-])|select(?:-|: ?)none"
_CODE_LINE = r"""class=["']?(?:[\w -]{0,60}[ -])?line(?![\w-])|data-line(?![\w-])"""
_COPY_LABEL = r"(?i)\s*cop(?:y|ied)(?:\W{0,3}(?:code|copied|to clipboard))*!?\s*"
_LANGUAGE = r"""(?x)(?: (?<!\S)(?:lang(?:uage)?[-:]|highlight-(?:source-)?|brush:[ ]?)
    | ^(?:highlight|sourceCode|hljs)[ ](?=[a-z+\#]+$) ) (\w[\w+\#.-]{0,30})"""
_NO_LANGUAGES = names("auto container default en hljs none nohighlight undefined wrap wrapper")

_DELIMITED_TEX = r"(?s)\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$|\$(.*)\$|(\\begin\{.*)"
_TEX_TEMPLATES = {
    "msub": "{}_{}",
    "munder": "{}_{}",
    "msup": "{}^{}",
    "mover": "{}^{}",
    "msubsup": "{}_{}^{}",
    "munderover": "{}_{}^{}",
    "mfrac": r"\frac{}{}",
    "mroot": r"\sqrt[{1}]{0}",
}

_SOURCES = "data-src data-lazy-src data-original data-srcset src srcset".split()
_LAZY = r"data-(?:[\w-]*(?:src|lazy)=|[\w-]+=[^\s{]+\.(?:jpe?g|png|gif|webp|avif))"
_CANDIDATE = r"([^\s,]\S*)(?:(?<=,)|\s*([0-9]{1,9}(?:\.[0-9]+)?)?[^,]*)"
_BLANK = r"/(?:[\w-]{0,20}placeholder[\w-]{0,20}|blank|spacer|transparent|pixel|lazy|loading)\."
_ICON = r"[^a-z](?:icons?|(?:gr)?avatars?|spinner|emoticons?|smilies)(?![a-z])"
_MAX_PIXEL_SIZE, _MAX_ICON_SIZE, _MIN_PICTURE_SIZE = 2, 48, 200

_NOTE_LABEL = r"[\[(]?(?:(?:[a-z]{1,4} )?[0-9]{1,4}|[a-z*†‡]{1,3})[\]).]?"
_NOTE_TAGS = names("aside dd div li p small span table")
_MAX_LOOK = 200  # elements read to judge a note or a menu


def glance(node: Node, budget: int = 24) -> str:
    parts = []
    pending: list[Node | str] = [node]
    while pending and (budget := budget - 1):
        item = pending.pop()
        if isinstance(item, str):
            parts.append(item[:200])
        elif not item.hidden:
            pending += item.children[budget::-1]
    return "".join(parts)


def _elements(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Node)]


def _near(node: Node, *tags: str) -> Node | None:
    """Look three levels down, in hidden elements too."""
    level = [node]
    for _ in range(3):
        level = [child for item in level for child in _elements(item)]
        if found := [child for child in level if child.tag in tags]:
            return found[0]
    return None


def label(node: Node) -> str:
    return "" if node.hidden else node.get("aria-label") or node.get("title")


def href(link: Node) -> str:
    """Most references can be read without parsing every attribute."""
    before, _, rest = link.source.partition(' href="')
    value = rest.partition('"')[0]
    is_plain = value and not ("&" in value or "'" in before or before.count('"') % 2)
    return value if is_plain else link.get("href")


def may_be_idiom(text: str) -> bool:
    is_math = "ath" in text or "atex" in text
    return is_math or "opy" in text or "line-num" in text or "material-" in text or "mw-" in text


def is_furniture(node: Node) -> bool:
    if re.search("material-(?:icons|symbols)|mw-(?:editsection|cite-back)", node.get("class")):
        return node.tag not in BLOCKS
    is_numbers = "line-num" in node.source and node.tag == "div" and _is_gutter(node)
    return is_numbers or is_copy_button(node)


def is_navigation(node: Node, ancestors: Sequence[Node]) -> bool:
    if node.tag == "nav" or node.get("role") == "navigation":
        return True
    outer = [item.tag for item in ancestors[-3:]]
    if node.tag not in ("aside", "footer", "header") or "article" in outer:
        return False
    links = [glance(item) for item in islice(node.walk(), _MAX_LOOK) if item.tag == "a"]
    return 5 * len("".join(links).split()) > 2 * len(glance(node, 2 * _MAX_LOOK).split())


def is_permalink(link: Node, in_heading: bool, in_note: bool) -> bool:
    text = glance(link).strip().lower()
    if in_heading or in_note:
        pattern = "(?:perma)?link|" if in_heading else f"back.*|return.*|{_NOTE_LABEL}|"
        return bool(re.fullmatch(pattern, text.strip(_ANCHOR_SIGNS)))
    return bool(text) and not text.strip(_ANCHOR_SIGNS)


def stand_apart(first: Node, second: Node, text_before: str) -> bool:
    """Guess whether styles part two elements that touch."""
    before = text_before[-1:].strip("([{/-\"'“‘@#$€£").strip()
    after = before and glance(second, 8)[:1]
    if not (after.isalnum() or after in {*"$€£¥#@("}) or second.tag in ("sub", "sup"):
        return False
    if max(before, after) >= "\u0e00" and (before + after).isalpha():
        return False  # scripts without spaces
    tags = {first.tag, second.tag}
    if tags & _CONTROLS or tags == {"a"} or re.search("role=.{0,8}(cell|header)", second.source):
        return tags != {"a"} or href(first) != href(second)
    if not tags & {"a", "span"}:
        return False
    if before.isdigit():
        return after.isupper() or after in "$€£¥"
    # A drop cap or a word in several spans goes on in the same case.
    return not (after.islower() or before.isupper() or (after.isdigit() and before in ".,"))


def as_script(texts: Sequence[str], tag: str, is_first: bool, in_ascii: bool) -> Sequence[str]:
    """Keep a superscript or subscript apart from its base, as in 2⁸ and x^(n+1)."""
    text = "".join(texts).strip()
    if text.strip("(), ") and not text.strip(_SCRIPTS[""]) and not in_ascii:
        return [part.translate(str.maketrans(_SCRIPTS[""], _SCRIPTS[tag])) for part in texts]
    if is_first or not any(map(str.isalnum, text)) or text[0] in "[(" or text.lower() in _ORDINALS:
        return texts
    sign = "^" if tag == "sup" else "_"
    before, after = (sign, "") if len(text) == 1 else (sign + "(", ")")
    return (before + "\0".join(texts) + after).split("\0")


# Code


def _is_gutter(node: Node) -> bool:
    is_named = re.search(_GUTTER, node.source.lower())
    return bool(is_named) and not glance(node).strip("0123456789.: \t\n\xa0")


def _is_line(node: Node) -> bool:
    return "line" in node.source and bool(re.search(_CODE_LINE, node.source))


def has_code_lines(code: Node) -> bool:
    return any(item.tag in ("br", "div", "pre") or _is_line(item) for item in _elements(code))


def has_gutter(node: Node) -> bool:
    row = (node.tag == "table" and _near(node, "tr")) or node
    if len(cells := _elements(row)) != 2:
        return False
    numbers, code = cells
    if pre := _near(numbers, "pre"):
        return "".join(glance(pre).split()).isdigit() and bool(_near(code, "pre"))
    return _is_gutter(numbers) and bool("code" in code.source or _near(code, "pre", "code"))


def is_copy_button(node: Node) -> bool:
    signs = ("opy" in node.source or "lipboard" in node.source) + (node.tag == "button")
    return signs > 1 or (signs > 0 and bool(re.fullmatch(_COPY_LABEL, glance(node))))


def code_text(block: Node, language: str, visit: Callable[..., str | None], is_exact: bool) -> str:
    parts: list[str] = []
    pending = block.children[::-1]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
        elif not node.hidden:
            is_start = node.tag == "code" and language and len(parts) < _MAX_LOOK
            if is_start and "".join(parts).strip("\1\2\n").lower() == language:
                parts.clear()  # a label
            pending += _code_children(node)[::-1] if (text := visit(node)) is None else [text]
    # A line's element needs a newline where the page has none beside it. \3 keeps an empty one.
    text = sub("\1\2(?=[\1\2\n])", "\1\3\2", "".join(parts).replace("\xa0", " "))
    if "\1" in text:
        text = sub("\n\2[\1\2]*|\2+(?:\n(?:[ \t]*(?=\1))?)?\1*|\n?\1+", "\n", text)
    if is_exact and len(parts) == 1 and _elements(block):
        return text.rstrip(" \t").removesuffix("\n")
    return text[text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1 :].rstrip("\3\n\t ")


def _code_children(node: Node) -> Sequence[Node | str]:
    """Put \\1 and \\2 around an element that is a line of its own."""
    if node.tag == "br":
        return "\n"
    is_line = _is_line(node)
    is_extra = node.tag == "button" or _is_gutter(node) or is_copy_button(node)
    is_extra |= node.children == ["\n"] and "inline-block" in node.source  # a filler
    if is_extra and node.tag != "code" and not is_line:
        return ()
    children = _elements(node)[1:] if node.tag == "tr" and has_gutter(node) else node.children
    is_line = is_line or (node.tag in BLOCKS and node.tag != "td")
    return ("\1", *children, "\2") if is_line else children


def code_language(node: Node, ancestors: Sequence[Node]) -> str:
    code = _near(node, "code") or node
    inner = islice(node.walk(), 2000) if node.tag == "table" else (code, node)
    wrappers = [item for item in ancestors[::-1] if item.tag in ("div", "figure", "code")]
    for item in (*inner, *wrappers):
        named = item.get("data-lang") or item.get("data-language") or node.get("lang")
        for name in re.findall(_LANGUAGE, f"{item.get('class')}{named and ' lang-'}{named}"):
            if name not in _NO_LANGUAGES:
                return str(name)
    return ""


# Math


def read_math(node: Node) -> tuple[str, bool] | None:
    labels = f"{node.tag} {node.get('class')} {node.get('type')}"
    display = bool(re.search("(?i)display|block", labels)) or node.get("display") == "true"
    tex = node.get("data-latex")
    if tex or node.tag == "script":
        return tex or _own_text(node), display or node.tag == "div"
    is_rendered = re.search(r"\b(?:katex|MathJax|mjx-container|mwe-math-element)", labels)
    if math := node if node.tag == "math" else is_rendered and _near(node, "math"):
        source = _near(math, "annotation")
        tex = _own_text(source) if source and "tex" in source.get("encoding").lower() else ""
        tex = (tex or math.get("alttext") or _as_tex(math)).strip()
        tex = sub(r"(?s)^\{\\(?:display|text)style (.*)\}$", r"\1", tex)  # as Wikipedia wraps it
        return tex, display or math.get("display") == "block"
    if not re.search(r"\b(?:math|arithmatex)\b", labels) or _elements(node):
        return None
    found = re.fullmatch(_DELIMITED_TEX, _own_text(node).strip())
    return (found[found.lastindex or 0], found.lastindex in (2, 3, 5)) if found else None


def _own_text(node: Node) -> str:
    return "".join([child for child in node.children if isinstance(child, str)])


def _as_tex(node: Node, levels: int = 40) -> str:
    parts = [_as_tex(child, levels - 1) for child in _elements(node) if levels and not child.hidden]
    if not parts:
        return sub(r"[{}%#&_$]", r"\\\g<0>", sub("[\u2061-\u2064]", "", node.text()))
    template = _TEX_TEMPLATES.get(node.tag, "")
    if template.count("{") == len(parts):
        bare = template[0] != "\\"
        return template.format(*[p if bare and len(p) == 1 else f"{{{p}}}" for p in parts])
    tex = {"mtr": " & ", "mtable": r" \\ "}.get(node.tag, "").join(parts)
    forms = {"msqrt": r"\sqrt{%s}", "mtable": r"\begin{matrix}%s\end{matrix}"}
    return forms.get(node.tag, "%s") % tex


# Images and video


def image_source(node: Node, parent: Node) -> str:
    inline = ""
    others = _elements(parent)[:16] if parent.tag == "picture" else ()
    for item in (node, *others):
        lazy = (name for name in item.written if re.match(_LAZY, f"{name}={item.get(name)}"))
        for name in chain(filter(item.written.get, _SOURCES), lazy):
            source = item.get(name).strip()
            if source[:5].lower() == "data:":
                inline = source
            elif source and (name == "src" or "." in source or "/" in source):
                if name.endswith("set") and (found := re.findall(_CANDIDATE, source[:LONG])):
                    source = max(found, key=lambda pair: float(pair[1] or 1))[0].rstrip(",")
                if not re.search(_BLANK, "/" + source):
                    return str(source)
    return inline


def is_decoration(node: Node, source: str, keep_icons: bool) -> bool:
    declared = [node.get(name).removesuffix("px") for name in ("width", "height")]
    size = max([int(size) for size in declared if size.isdecimal() and len(size) < 6] or [100])
    # Frameworks declare 0 for a size that styles give, and lazy images their placeholder's size.
    if size <= _MAX_PIXEL_SIZE:
        return source == node.get("src") and not (node.get("alt") or node.get("srcset"))
    if keep_icons or size >= _MIN_PICTURE_SIZE:
        return "avatar" in node.get("class") and not keep_icons
    labels = f" {node.get('class')} {source[:300]}".lower()
    return size <= _MAX_ICON_SIZE or bool(re.search(_ICON, labels))


def media_source(node: Node) -> str:
    """Find a video or recording. Other frames are adverts, maps and forms."""
    source = node.get("data-src") or node.get("src") or (_near(node, "source") or node).get("src")
    is_video = re.search("(?i)audio|video|player|/embed/|allowfullscreen", node.tag + node.source)
    return source if is_video and "/maps" not in source else ""


# Footnotes


def is_note_mark(link: Node, parent: Node) -> bool:
    is_named = re.search(r"note|f[nt]n?[\W_]?[0-9]|#fn|cite", link.source.lower())
    is_likely = is_named or parent.tag == "sup" or _near(link, "sup")
    return bool(is_likely and re.fullmatch(_NOTE_LABEL, glance(link).strip()))


def find_notes(root: Node) -> dict[str, Node]:
    """Return the visible notes by id: short blocks that an earlier link points to."""
    wanted: set[str] = set()
    notes: dict[str, Node] = {}
    starts = None  # the block in which there has been no text yet
    pending: list[Node | str] = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            starts = starts and (None if node.strip("[( \t\n") else starts)
        elif not node.hidden:
            starts = node if node.tag in BLOCKS else starts
            if wanted and ("id=" in node.source or "name=" in node.source):
                name = node.get("id") or node.get("name")
                if name in wanted and name not in notes and _is_note(starts or node):
                    notes[name] = starts or node
            if "#" in node.source and re.fullmatch(_NOTE_LABEL, glance(node).strip()):
                wanted.add(node.get("href").partition("#")[2] or "#")
            pending += node.children[::-1]
    return notes


def _is_note(node: Node) -> bool:
    tags = [item.tag for item in islice(node.walk(), _MAX_LOOK)]
    is_short = len(tags) < _MAX_LOOK and HEADINGS.isdisjoint(tags)
    return node.tag in _NOTE_TAGS and is_short and not re.fullmatch(_NOTE_LABEL + "|", node.text())
