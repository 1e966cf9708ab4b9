"""Train the model on the corpora, and rewrite _weights.py.

The forest must learn how far first guesses hold on sites that they were not fitted to, so each
training page's features come from weights fitted without its fold of sites. Five more models are
trained in the same way, each without one fold, and left in build/ for tools.evaluate.
"""

from __future__ import annotations

import argparse
import base64
import gc
import textwrap
import zlib
from itertools import chain
from pathlib import Path

from _pagemark.select import selection as _score
from _pagemark.select import weights as _weights
from tools import corpus, evaluate, packing

_MODULE = '''\
# Pagemark. MIT licence.
"""The trained words and numbers, compressed. `python -m tools.train` writes this file, and with
--show prints them.

Trained on WCXB (Murrough Foley, CC BY 4.0), scrapinghub's article extraction benchmark (MIT), and
the test pages of trafilatura and Mozilla Readability (both Apache 2.0).
"""

VERSION = "{version:08x}"
PACKED = """
{packed}
"""
'''


def as_module(parts: dict[str, str]) -> str:
    """Return the source of _weights.py."""
    from zopfli.zlib import compress  # zlib's format, some per cent smaller

    text = "\0".join(chain(*parts.items())).encode()
    lines = textwrap.wrap(base64.b64encode(compress(text)).decode(), 100)
    return _MODULE.format(version=zlib.crc32(text), packed="\n".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="only print the present model")
    if parser.parse_args().show:
        print(packing.describe(_score.read_parts()))
        return
    from tools import training  # needs the training group of packages

    gc.disable()  # the trees have no cycles, and there are millions of nodes to scan
    final, held_out = training.train(corpus.load())
    target = Path(_weights.__file__)
    target.write_bytes(as_module(final).encode())
    evaluate.save_models(held_out)
    print(f"wrote {target.name}: {target.stat().st_size} bytes")


if __name__ == "__main__":
    main()
