"""What a file or a folder is, by its name or its first bytes."""

from __future__ import annotations

import io
import os
import re
import sys

from .compression import opening
from .files import STDIN

FIRST_BYTES = 4096  # enough to unpack the start of a gzipped file

_HTML_SUFFIX = r"(?i)\.(?:html?|xhtml)(?:\.gz)?\Z"
_SAVED_SUFFIX = r"(?i)\.(?:mht|mhtml|eml)(?:\.gz)?\Z"
_WARC_SUFFIX = r"(?i)\.warc(?:\.gz)?\Z"
# Such a file may well start like a page: an output, a backup, a template or a program's source.
_OTHER_SUFFIX = (
    r"(?i)(?:~|\.(?:bak|css|csv|dj|ejs|erb|hbs|in|j2|jinja2?|js|jsonl?|md|orig|rst|svelte|svg|tmp"
    r"|tmpl|tpl|twig|txt|vue|xml))(?:\.gz)?\Z"
)
_HTML_START = (
    rb"(?is)(?:\xef\xbb\xbf)?(?:\s|<!--(?:(?!-->).)*-->|<\?xml[^>]*>)*"
    rb"<(?:!doctype\s+html|html|head|body|title|meta)[\s>]"
)
_WARC_START = rb"[\r\n]*WARC/\d\.\d{1,2}\r?\n"
# What browsers and Word add to a saved page's name for the folder of its parts, in each language.
_COMPANION_SUFFIX = (
    r"(?i)(?:[._]files|_archivos|_arquivos|_bestanden|_bylos|-dateien|_datoteke|_dosyalar|_elemei"
    r"|_failid|_fails|_fajlovi|_ficheiros|_fichiers|-filer|_file|_fitxers|_fitxategiak|_pliki"
    r"|_soubory|_tiedostot)\Z"
)


def has_html_name(name: str) -> bool:
    return re.search(_HTML_SUFFIX, name) is not None


def has_saved_name(name: str) -> bool:
    """Tell an MHTML file or an e-mail, which know their own URL."""
    return re.search(_SAVED_SUFFIX, name) is not None


def has_page_name(name: str) -> bool:
    return has_html_name(name) or has_saved_name(name)


def has_warc_name(name: str) -> bool:
    return re.search(_WARC_SUFFIX, name) is not None


def starts_warc(data: bytes) -> bool:
    return re.match(_WARC_START, opening(data)) is not None


def is_archive(path: str) -> bool:
    """Tell whether an input that the user named is a WARC file."""
    return not os.path.isdir(path) and (has_warc_name(path) or starts_warc(_first_bytes(path)))


def is_unmarked_page(path: str) -> bool:
    """Tell a page that was saved under its URL's name, such as `about` or `view.php?id=2`."""
    name = os.path.basename(path)
    if name.startswith(".") or re.search(_OTHER_SUFFIX, name):
        return False
    return re.match(_HTML_START, opening(_first_bytes(path))) is not None


def companion_stem(folder: str) -> str | None:
    """Return the path, without its suffix, of the page whose parts such a folder would hold."""
    stem, count = re.subn(_COMPANION_SUFFIX, "", folder)
    return stem if count else None


def _first_bytes(path: str) -> bytes:
    """Look at an input without using it up. A named pipe does not allow that."""
    try:
        if path == STDIN:
            stream = sys.stdin and sys.stdin.buffer
            return stream.peek(FIRST_BYTES) if isinstance(stream, io.BufferedReader) else b""
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(FIRST_BYTES)
    except OSError:
        pass  # it is reported when the input is read
    return b""
