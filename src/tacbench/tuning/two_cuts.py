"""The exact search for two cuts together, without trying every pair of them.

Of equally good ones, it takes the first upper cut and then the last lower cut.
"""

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.labels import THREE_WAY, LabelScorer
from tacbench.tuning.curves import Curve
from tacbench.tuning.objective import Objective
from tacbench.tuning.scores import Indexes

BLOCK_CELLS = 200_000
# These have a term for each cut, so the cuts are sought apart.
ADDITIVE = "accuracy", "accuracy_3way", "balanced_accuracy"


def best_two_cuts(curve: Curve, objective: Objective) -> tuple[int, int]:
    """The upper and the lower."""
    cuts = np.arange(len(curve.thresholds))
    if _has_bounds(curve, objective):
        uppers, lowers = _branch_and_bound(curve, objective, cuts[:1], cuts[-1:])
        return int(uppers[0]), int(lowers[0])
    lowers = best_lowers(curve, objective, cuts)
    upper = int(objective(curve.measures(cuts, lowers)).argmax())
    return upper, int(lowers[upper])


def best_lowers(curve: Curve, objective: Objective, uppers: Indexes) -> Indexes:
    """For each upper cut, the best lower cut at or after it."""
    cuts = np.arange(len(curve.thresholds))
    if _has_bounds(curve, objective):
        return _branch_and_bound(curve, objective, uppers, uppers)[1]
    if type(curve.scorer) is LabelScorer:
        gains = objective.values(curve.measures(np.zeros_like(cuts), cuts)).round(12)[::-1]
        records = np.diff(np.maximum.accumulate(gains), prepend=-np.inf) > 0
        return (cuts[-1] - np.maximum.accumulate(np.where(records, cuts, 0))[::-1])[uppers]
    best = []  # a user's measure may be anything, so every pair is tried
    for block in np.array_split(uppers, min(len(uppers), 1 + len(uppers) * len(cuts) // BLOCK_CELLS)):
        lowers = np.maximum(block[:, None], cuts[block.min() :][::-1])
        values = objective(curve.measures(np.broadcast_to(block[:, None], lowers.shape), lowers))
        best.append(lowers[np.arange(len(block)), values.argmax(axis=1)])
    return np.concatenate(best)


def _has_bounds(curve: Curve, objective: Objective) -> bool:
    """To a two-way scorer the lower cut is nothing, so its measures are additive too."""
    return type(curve.scorer) is LabelScorer and curve.scorer.ways == 3 and objective.measure not in ADDITIVE


def _branch_and_bound(
    curve: Curve, objective: Objective, firsts: Indexes, lasts: Indexes
) -> tuple[Indexes, Indexes]:
    """For each range of upper cuts, the best two cuts. Boxes of cuts are halved while they may hold better.

    A box is a column: its first and last upper cut, its first and last lower cut, and its range's number.
    """
    size = len(curve.thresholds)
    boxes = np.array([firsts, lasts, firsts, np.full_like(firsts, size - 1), np.arange(len(firsts))])
    best, best_places = np.full(len(firsts), -np.inf), firsts * size
    bounds = np.full(len(firsts), np.inf)
    while boxes.size:
        owners, places = boxes[4], boxes[0] * size + size - 1 - boxes[3]  # of the corner that would win a tie
        values, before = objective(curve.measures(boxes[0], boxes[3])), best.copy()
        np.maximum.at(best, owners, values)
        best_places[best > before] = size**2
        np.minimum.at(best_places, owners, np.where(values == best[owners], places, size**2))
        may_win = (bounds > best[owners]) | ((bounds == best[owners]) & (places < best_places[owners]))
        boxes = boxes[:, may_win & ((boxes[0] < boxes[1]) | (boxes[2] < boxes[3]))]
        boxes, bounds = _halved(curve, objective, boxes)
    return best_places // size, size - 1 - best_places % size


def _halved(curve: Curve, objective: Objective, boxes: Indexes) -> tuple[Indexes, Floats]:
    """Each box's halves with their bounds. It is cut in the direction that lowers the bounds most."""
    halves = np.array([[boxes, boxes], [boxes, boxes]])  # by direction, then side
    for direction, row in enumerate((0, 2)):
        middle = (boxes[row] + boxes[row + 1]) // 2
        halves[direction, 0, row + 1], halves[direction, 1, row] = (
            middle,
            np.minimum(middle + 1, boxes[row + 1]),
        )
    halves = np.moveaxis(halves, 2, 0)
    halves[1], halves[2] = (
        np.minimum(halves[1], halves[3]),
        np.maximum(halves[2], halves[0]),
    )  # upper <= lower
    bounds = _bounds(curve, objective, halves)
    by_upper, by_lower = np.maximum(bounds, -1).sum(axis=1)
    height, width = boxes[1] - boxes[0], boxes[3] - boxes[2]
    is_better = np.where(by_upper == by_lower, height >= width, by_upper < by_lower)
    cut_upper = (height > 0) & (is_better | (width == 0))
    chosen = np.where(cut_upper, halves[:, 0], halves[:, 1])
    return chosen.reshape(len(boxes), -1), np.where(cut_upper, bounds[0], bounds[1]).ravel()


def _bounds(curve: Curve, objective: Objective, boxes: Indexes) -> Floats:
    """The measure if each label had its most hits in the box together with its fewest false answers."""
    wide, narrow = curve.totals(boxes[0], boxes[3]), curve.totals(boxes[1], boxes[2])  # the band of unknown
    totals = dict(wide)
    for label in THREE_WAY:
        hits, returned = f"{label}_hits", f"{label}_returned"
        false = np.minimum(wide[returned] - wide[hits], narrow[returned] - narrow[hits])
        totals[hits] = np.maximum(wide[hits], narrow[hits])
        totals[returned] = totals[hits] + np.maximum(false, 0)
    return objective(curve.scorer.measures(totals))
