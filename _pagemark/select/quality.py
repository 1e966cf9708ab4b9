"""The features from which a second forest estimates how well the content was chosen."""

from __future__ import annotations

from itertools import compress
from math import fsum
from operator import mul

from ..dom import HEADINGS
from .choice import Choice
from .evidence import TINY
from .features import Features
from .forest import Row
from .scoring import expected_f1

_DOUBTFUL = 0.15, 0.85  # the scores between which a run could go either way


def quality_rows(choice: Choice, structure_chance: float) -> dict[str, Row]:
    """`structure_chance` is that of the page's posts or records, or -1 if none were sought."""
    evidence, scores, keep = choice.evidence, choice.scores, choice.keep
    sizes, runs = evidence.sizes, list(compress(evidence.runs, keep))
    masses = list(map(mul, sizes, scores))
    mass, kept_mass = fsum(masses) + TINY, fsum(compress(masses, keep))
    size = choice.kept_size()
    first, end = runs[0].first, runs[-1].end
    low, high = _DOUBTFUL
    dropped = [run for run, is_kept in zip(evidence.runs, keep) if not is_kept]
    holes = [run for run in dropped if first < run.first < end]
    precision, recall = kept_mass / size, kept_mass / mass
    result = {
        "best_f1": expected_f1(scores, sizes),
        "f1": 2 * kept_mass / (size + mass),
        "precision": precision,
        "recall": recall,
        "doubt": 1 - fsum(map(mul, masses, scores)) / mass,
        "doubtful": sum(each for each, score in zip(sizes, scores) if low < score < high) / size,
        "first_guess": fsum(run.size * evidence.guesses[run.first] for run in runs) / size,
        "size": size,
        "size_share": size / evidence.size.all,
        "run_size": size / len(runs),
        "linked": fsum(run.size * run.linked for run in runs) / size,
        "paragraphs": sum(run.size for run in runs if run.tag == "p") / size,
        "repeated": sum(run.size for run in runs if evidence.is_repeated[run.first]) / size,
        "styles": len({evidence.paths[run.first].style for run in runs}),
        "holes": sum(run.size for run in holes) / size,
        "lost_headings": sum(run.tag in HEADINGS or run.tag == "pre" for run in holes),
        "lost_prose": fsum(max(run.size * (1 - run.linked) - 60, 0) for run in dropped) / size,
        "has_lead": keep[evidence.lead] if evidence.lead >= 0 else -1,
        "in_units": sum(sizes[number] for number in choice.in_units if keep[number]) / size,
        "structure": structure_chance,
        "type_score": max(choice.scored.types.values()),
    }
    return {"page": Features(evidence).page(), "type": choice.scored.types, "result": result}
