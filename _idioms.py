# Pagemark. MIT licence: see pagemark.py.
"""What sites mean by their markup: highlighted code, math, lazy images, footnotes, word gaps.

Each function reads only a bounded part of the tree, so asking about every element stays linear.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._tree import BLOCKS, EMBEDS, HEADINGS, Node, names
else:
    from _tree import BLOCKS, EMBEDS, HEADINGS, Node, names

# Patterns that few pages need are compiled on first use, to keep the import quick.
_GUTTER = (
    r"(?i)gutter|line-?n(?:o|um)|[ \"'-](?:lnt?|nums?|ln-n\w*)[ \"']|select-none|-select: ?none"
)
_CODE_LINE = r"""class=["']?(?:[\w -]{0,60}-)?line[ "']|data-line[= ]"""
_LANGUAGE = (
    r"(?:(?<!\S)(?:lang(?:uage)?[-:]|highlight-(?:source-)?|brush: ?)"
    r"|^(?:highlight|sourceCode|hljs) (?=[a-z+#]+$))([\w+#.-]+)"
)
_NO_LANGUAGES = names("auto container default en hljs none nohighlight undefined wrap wrapper")

_RENDERED_MATH = r"\b(?:katex|MathJax|mwe-math-element)"
_DELIMITED_TEX = r"(?s)\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$|\$(.*)\$|(\\begin\{.*)"
_TEX_TEMPLATES = {
    "mfrac": r"\frac{0}{1}",
    "mroot": r"\sqrt[{1}]{0}",
    "msub": "{0}_{1}",
    "msup": "{0}^{1}",
    "msubsup": "{0}_{1}^{2}",
    "munder": "{0}_{1}",
    "mover": r"\overset{1}{0}",
    "munderover": "{0}_{1}^{2}",
}
_MAX_MATH_DEPTH = 40

_LAZY_SOURCES = "data-src data-lazy-src data-original data-lazy data-lazyload data-url".split()
_SOURCE_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
_CANDIDATE = r"([^\s,]\S*)(?:(?<=,)|\s*([0-9]{1,9}(?:\.[0-9]+)?)?[^,]*)"
_PLACEHOLDER = re.compile(
    r"/(?:[\w-]{0,20}placeholder[\w-]{0,20}|blank|spacer|pixel|transparent|lazy|loading|1x1)"
    r"\.(?:gif|png|svg|jpg)"
)
_ICON = re.compile(r"(?<![a-z])(?:icons?|(?:gr)?avatars?|spinner|emoticons?|smilies)(?![a-z])")
_MAX_PIXEL_SIZE = 2
_MAX_ICON_SIZE = 48
_MIN_PICTURE_SIZE = 200

_NOTE_LABEL = r"[\[(]?(?:(?:[a-z]{1,4} )?[0-9]{1,4}|[a-z*†‡]{1,3})[\]).]?"
_NOTE_WORD = r"(?i)note|f[nt]n?[\W_]?[0-9]|#fn|cite"
_NOTE_TAGS = names("aside dd div li p small span table")
_MAX_NOTE_ELEMENTS = 200

_NAVIGATION_LINK_SHARE = 0.4
_CONTROLS = names("button label time")
_BOXED = _CONTROLS | names("a span")


def glance(node: Node, budget: int = 24) -> str:
    """Return the text of an element's first few nodes."""
    parts = []
    pending: list[Node | str] = [node]
    while pending and budget:
        item = pending.pop()
        if isinstance(item, str):
            parts.append(item[:200])
        elif not item.hidden:
            pending += item.children[budget::-1]
        budget -= 1
    return "".join(parts)


def _near(node: Node, *tags: str) -> Node | None:
    """Return the first such element, hidden or not, up to three levels down."""
    level = [node]
    for _ in range(3):
        level = [child for item in level for child in item.children if isinstance(child, Node)]
        for child in level:
            if child.tag in tags:
                return child
    return None


def href(link: Node) -> str:
    """Return a link's reference. Most can be read without parsing every attribute."""
    before, _, rest = link.source.partition(' href="')
    value = rest.partition('"')[0]
    if not value or "&" in value or "'" in before or before.count('"') % 2:
        return link.get("href")
    return value


def may_be_idiom(source: str) -> bool:
    """Tell, quickly, whether a start tag's class or style is worth reading."""
    if "style" in source and ("font-" in source or "e-space" in source or "e-thr" in source):
        return True
    is_math = "ath" in source or "atex" in source or "-tex=" in source
    return (
        is_math
        or "opy" in source
        or "line-n" in source
        or "material-" in source
        or "mw-e" in source
    )


def is_furniture(node: Node) -> bool:
    """Tell whether an element is an icon font's glyph, an edit link, a copy button or a gutter."""
    classes = node.get("class")
    if node.tag in ("i", "span") and re.search(
        "material-(?:icons|symbols)|mw-editsection", classes
    ):
        return True
    is_numbers = node.tag == "div" and is_gutter(node) and bool(glance(node).strip())
    return is_numbers or ("copy" in classes.lower() and is_copy_button(node))


def is_mostly_links(node: Node) -> bool:
    linked = sum([len(item.text()) for item in node.walk() if item.tag == "a" and not item.hidden])
    return linked > _NAVIGATION_LINK_SHARE * len(node.text())


def stand_apart(first: Node, second: Node, before: str) -> bool:
    """Tell whether styles are likely to part two elements that have no space between them."""
    after = glance(second, 6)[:1]
    if not after.strip() or max(before, after) >= "\u0e00" and (before + after).isalpha():
        return False  # scripts without spaces
    if before in "([{/-\"'“‘@#$€£" or not (after.isalnum() or after in "$€£¥#@("):
        return False
    if second.tag in ("sub", "sup"):
        return False
    if first.tag in _CONTROLS or second.tag in _CONTROLS:
        return True
    if first.tag == second.tag == "a":
        return first.get("href") != second.get("href")
    if first.tag not in _BOXED and second.tag not in _BOXED:
        return False
    if before.isdigit():
        return after.isupper() or after in "$€£¥"
    # A drop cap or a word in several spans goes on in the same case.
    return not after.islower() and not before.isupper() and not (after.isdigit() and before in ".,")


# Code


def is_gutter(node: Node) -> bool:
    """Tell whether an element holds line numbers, or nothing, beside code."""
    return bool(re.search(_GUTTER, node.source)) and not glance(node).strip("0123456789.: \t\n\xa0")


def is_code_line(node: Node) -> bool:
    return "line" in node.source and bool(re.search(_CODE_LINE, node.source + " "))


def is_code_table(table: Node) -> bool:
    """Tell whether a table only sets line numbers beside code."""
    row = _near(table, "tr")
    return bool(row and has_gutter(row))


def has_gutter(row: Node) -> bool:
    cells = [cell for cell in row.children if isinstance(cell, Node)]
    if len(cells) != 2:
        return False
    numbers, code = cells
    if pre := _near(numbers, "pre"):
        return "".join(glance(pre).split()).isdigit() and bool(_near(code, "pre"))
    return is_gutter(numbers) and bool("code" in code.source or _near(code, "pre", "code"))


def is_copy_button(node: Node) -> bool:
    labelled = re.fullmatch(
        r"(?i)\s*cop(?:y|ied)(?:\W{0,3}(?:code|copied|to clipboard))*!?\s*", glance(node)
    )
    return bool(labelled or (node.tag == "button" and re.search("(?i)copy|clipboard", node.source)))


def code_children(node: Node) -> Sequence[Node | str]:
    """Return what an element inside code shows, with \\1 and \\2 around a line of its own."""
    if node.tag == "br":
        return "\n"
    if is_code_line(node):
        return ("\1", *node.children, "\2")
    if node.tag == "button" or node.tag in EMBEDS or node.hidden:
        return ()
    if (
        node.source
        and node.tag != "code"
        and (is_gutter(node) or ("opy" in node.source and is_copy_button(node)))
    ):
        return ()
    children = node.children
    if node.tag == "tr" and has_gutter(node):
        children = [*filter(lambda cell: isinstance(cell, Node), children)][1:]
    return ("\1", *children, "\2") if node.tag in BLOCKS and node.tag != "td" else children


def code_lines(text: str) -> str:
    """Turn the marks of `code_children` into newlines, where the page has none beside them."""
    if "\1" not in text:
        return text
    text = re.sub("\1\2(?=[\1\2\n])", "\1\3\2", text)  # an empty element is a blank line
    return re.sub("\n\2[\1\2]*|\2+(?:\n(?:[ \t]*(?=\1))?)?\1*|\n?\1+", "\n", text)


def code_language(node: Node, ancestors: Sequence[Node]) -> str:
    """Return the language that a block of code, the code in it or its wrappers name."""
    inner = [_near(node, "code")]
    if node.tag == "table":
        inner += [cell for cell in islice(node.walk(), 2000) if "lang" in cell.source][:1]
    wrappers = [item for item in ancestors[:-4:-1] if item.tag in ("div", "figure", "code")]
    for item in filter(None, (*inner, node, *wrappers)):
        named = item.get("data-lang") or item.get("data-language")
        if item.tag == "pre":
            named = named or item.get("lang")
        for name in (named, *re.findall(_LANGUAGE, item.get("class"))):
            if re.fullmatch(r"[A-Za-z0-9][\w+#.-]{0,30}", name) and name not in _NO_LANGUAGES:
                return name
    return ""


# Math


def read_math(node: Node) -> tuple[str, bool] | None:
    """Return an element's TeX and whether it is on display, if the element is a formula."""
    classes = node.get("class")
    display = bool(re.search("(?i)display|block", classes)) or node.get("display") == "true"
    if node.tag == "script":
        return _source_text(node), "display" in node.get("type")
    if tex := node.get("data-tex") or node.get("data-latex") or node.get("data-math"):
        return tex, display or node.tag == "div"
    is_rendered = node.tag == "mjx-container" or re.search(_RENDERED_MATH, classes)
    if math := node if node.tag == "math" else is_rendered and _near(node, "math"):
        source = _near(math, "annotation")
        tex = _source_text(source) if source and "tex" in source.get("encoding").lower() else ""
        tex = (tex or math.get("alttext") or _mathml(math, 0)).strip()
        if wrapped := re.fullmatch(r"(?s)\{\\(?:display|text)style (.*)\}", tex):
            tex = wrapped[1]
        return tex, display or math.get("display") == "block"
    if not re.search(r"\b(?:math|arithmatex|(?:la)?tex)\b", f"{node.tag} {classes}"):
        return None
    if node.tag == "img":
        return (node.get("alt").strip("$"), False) if node.get("alt") else None
    found = re.fullmatch(_DELIMITED_TEX, _source_text(node).strip())
    if found and found.lastindex and all(isinstance(child, str) for child in node.children):
        return found[found.lastindex], found.lastindex in (2, 3, 5)
    return None


def _source_text(node: Node) -> str:
    return "".join([child for child in node.children if isinstance(child, str)])


def _mathml(node: Node, depth: int) -> str:
    """Translate presentation MathML into TeX."""
    children = [child for child in node.children if isinstance(child, Node) and not child.hidden]
    if not children or depth > _MAX_MATH_DEPTH:
        text = re.sub(r"[{}%#&_$]", r"\\\g<0>", re.sub("[\u2061-\u2064]", "", node.text()))
        is_word = node.tag == "mtext" or (node.tag == "mi" and len(text) > 1 and text.isalpha())
        return rf"\text{{{text}}}" if is_word and text else text
    parts = [_mathml(child, depth + 1) for child in children]
    template = _TEX_TEMPLATES.get(node.tag, "")
    if template.count("{") == len(parts):
        bare = template[0] != "\\"
        return template.format(*[p if bare and len(p) == 1 else f"{{{p}}}" for p in parts])
    if node.tag == "mtable":
        return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
    tex = (" & " if node.tag == "mtr" else "").join(parts)
    return {"msqrt": rf"\sqrt{{{tex}}}", "mfenced": f"({','.join(parts)})"}.get(node.tag, tex)


# Images and video


def image_source(node: Node, parent: Node) -> str:
    """Return the reference of the picture that a browser would show in the end."""
    attrs = node.attrs
    if "data-" in node.source:
        for name in _LAZY_SOURCES:
            if _is_picture(source := attrs.get(name, "")) and ("/" in source or "." in source):
                return source
    source = node.get("src").strip()
    if _is_picture(source) and "data-srcset" not in attrs:
        return source
    siblings = parent.children[:16] if parent.tag == "picture" else []
    for item in (node, *[sibling for sibling in siblings if isinstance(sibling, Node)]):
        for name in _SOURCE_SETS:
            candidates = re.findall(_CANDIDATE, item.get(name))
            largest = max(candidates, key=lambda pair: float(pair[1] or 1), default=("",))[0]
            if _is_picture(largest) and "data:" not in item.get(name):
                return largest.rstrip(",")
    return "" if _PLACEHOLDER.search("/" + source) else source


def _is_picture(source: str) -> bool:
    return bool(source) and source[:5].lower() != "data:" and not _PLACEHOLDER.search("/" + source)


def is_decoration(node: Node, source: str, keep_icons: bool) -> bool:
    """Tell whether an image is a tracking pixel or, unless those are kept, an icon or avatar."""
    declared = (node.get("width").removesuffix("px"), node.get("height").removesuffix("px"))
    sizes = [int(size) for size in declared if size.isdecimal() and len(size) < 6]
    # Frameworks declare 0 for a size that styles give, and lazy images their placeholder's size.
    if sizes and max(sizes) <= _MAX_PIXEL_SIZE:
        return (
            source == node.get("src").strip() and not node.get("alt") and "srcset" not in node.attrs
        )
    if keep_icons or (sizes and max(sizes) >= _MIN_PICTURE_SIZE):
        return "avatar" in node.get("class") and not keep_icons
    labels = f"{node.get('class')} {source[:300]}".lower()
    return bool(sizes and max(sizes) <= _MAX_ICON_SIZE) or bool(_ICON.search(labels))


def media_source(node: Node) -> str:
    """Return the reference of a video or recording. Other frames are adverts, maps and forms."""
    source = node.get("data-src") or node.get("src")
    if node.tag in ("audio", "video"):
        inner = _near(node, "source")
        return source or (inner.get("src") if inner else "")
    is_video = re.search(r"(?i)video|player|/embed/|allowfullscreen", node.source)
    return source if is_video and "/maps" not in source else ""


# Footnotes


def note_id(link: Node, parent: Node) -> str:
    """Return the id that a link points to, if the link looks like a footnote's mark."""
    if "#" not in link.source or not re.fullmatch(_NOTE_LABEL, glance(link).strip()):
        return ""
    is_mark = parent.tag == "sup" or _near(link, "sup") or re.search(_NOTE_WORD, link.source)
    return link.get("href").partition("#")[2] if is_mark else ""


def find_notes(root: Node) -> dict[str, Node]:
    """Return the visible notes by id: short blocks that an earlier mark points to."""
    wanted: set[str] = set()
    notes: dict[str, Node] = {}
    # Each element comes with its parent, and with the block that it is the first thing in.
    pending: list[tuple[Node, Node, Node | None]] = [(root, root, None)]
    while pending:
        node, parent, starts = pending.pop()
        if wanted and ("id" in node.source or "name" in node.source):
            name = node.get("id") or node.get("name")
            note = node if node.tag in BLOCKS else starts or node
            if name in wanted and name not in notes and _is_note(note):
                notes[name] = note
        if node.tag == "a" and (name := note_id(node, parent)):
            wanted.add(name)
        starts = node if node.tag in BLOCKS else starts
        children = []
        for child in node.children:
            if isinstance(child, Node) and not child.hidden:
                children.append((child, node, starts))
                starts = None
            elif isinstance(child, str) and child.strip("[( \t\n"):
                starts = None
        pending += children[::-1]
    return notes


def _is_note(node: Node) -> bool:
    tags = [item.tag for item in islice(node.walk(), _MAX_NOTE_ELEMENTS)]
    is_short = len(tags) < _MAX_NOTE_ELEMENTS and HEADINGS.isdisjoint(tags)
    return node.tag in _NOTE_TAGS and is_short and not re.fullmatch(_NOTE_LABEL + "|", node.text())
