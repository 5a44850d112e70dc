"""From the frames that a benchmark measured to the figures that the catalogue keeps."""

from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from math import ceil
from statistics import fmean

import numpy as np

from ...scaffold.budget.costs import BANDS, Fit, pairs

PAIRS_MUST_GAIN = 0.5  # a term for pairs stays only if it at least halves the error


def fitted(counts: Sequence[int], values: Sequence[float]) -> Fit:
    """The least-squares fit with no negative term."""
    if len(counts) == 1:
        return Fit(per_item=round(values[0] / counts[0], 1)) if counts[0] > 1 else Fit(values[0])
    line, line_error = _best(counts, values, terms=2)
    if len(counts) > 2:
        curve, curve_error = _best(counts, values, terms=3)
        if line_error > 1 and curve_error < line_error * PAIRS_MUST_GAIN:
            return curve
    return line


def _best(counts: Sequence[int], values: Sequence[float], terms: int) -> tuple[Fit, float]:
    columns = np.array([[1, count, pairs(count)] for count in counts], dtype=float)
    best = Fit(), float(np.linalg.norm(values))
    for size in range(1, terms + 1):
        for chosen in map(list, combinations(range(terms), size)):
            weights = np.zeros(3)
            weights[chosen] = np.linalg.lstsq(columns[:, chosen], np.array(values), rcond=None)[0]
            error = float(np.linalg.norm(columns @ weights - values))
            if weights.min() >= 0 and error < best[1] - 1e-6:
                best = Fit(*(round(float(weight), 1) for weight in weights)), error
    return best


def spread_of(totals: Sequence[float]) -> list[int]:
    """Each band's mean, in percent of the worst frame."""
    ordered = sorted(totals)
    if not ordered[-1]:
        return [100] * len(BANDS)
    edges = [share * len(ordered) for share in accumulate(BANDS, initial=0)]
    bands = [ordered[int(low) : ceil(high - 1e-9)] for low, high in pairwise(edges)]
    return [round(100 * fmean(band) / ordered[-1]) for band in bands[:-1]] + [100]
