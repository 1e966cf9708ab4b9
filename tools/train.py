"""Train the model on the corpora, and rewrite the library's weights.

Five more models are trained in the same way, each without one fold of sites, and left in build/
for tools.evaluate.
"""

from __future__ import annotations

import argparse
import gc
from pathlib import Path

from _pagemark.select import weights
from tools import corpus, evaluate, model_text

STAGES = ("scores", "posts", "records", "quality")  # each builds on those before it


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "stages", nargs="*", metavar="STAGE", help=f"only these of {', '.join(STAGES)}"
    )
    stages = parser.parse_args().stages or STAGES
    if unknown := set(stages) - set(STAGES):
        parser.error(f"unknown stage: {unknown.pop()}")
    from tools import judges, training  # these need the training group of packages

    gc.disable()  # the trees have no cycles, and there are millions of nodes to scan
    pages = evaluate.load_pages()
    models = training.train_scorers(pages) if "scores" in stages else evaluate.load_parts()
    for stage, fit in judges.STAGES.items():
        if stage in stages:
            fit(pages, models)
    evaluate.save_parts(models)
    target = Path(weights.__file__)
    target.write_bytes(model_text.write_module(models[corpus.FOLDS]).encode())
    print(f"wrote {target.name}: {target.stat().st_size} bytes")


if __name__ == "__main__":
    main()
