"""The best alignment of two graphs' nodes, with a proof that it is the best.

Hill climbing may stop short, and at a different place on each run. An integer program is exact, but slow
in its usual form, where each link is bounded by each of its two pairs: with every pair at one half, all
links are half won at once, and the solver must branch its way out of that.

Here a pair bounds a *sum* of links. Once node `a` is aligned with `x`, a neighbour `b` of `a` can still
have only one image, so the links from the pair (a, x) to all the pairs (b, ...) add up to at most that
pair; and the same from the other graph's side. This linear program is so tight that its answer is nearly
always whole already. Only when it is not does HiGHS branch.
"""

import threading
import time
from dataclasses import dataclass

import highspy
import numpy as np

from denota.metrics.smatch.gains import Gains
from denota.metrics.smatch.triples import Triples

DEFAULT_SECONDS = 60.0
_TOLERANCE = 1e-4


@dataclass(frozen=True)
class Alignment:
    images: dict[int, int]  # The predicted node of each gold node that has one.
    matched: int
    bound: int  # No alignment matches more. It is above `matched` only after a time-out.


def align(gold: Triples, predicted: Triples, seconds: float = DEFAULT_SECONDS) -> Alignment:
    deadline = time.monotonic() + seconds
    gains = Gains.between(gold, predicted)
    chosen = gains.choose_greedily()
    matched, bound = gains.total(chosen), gains.ceiling
    for whole in (False, True):
        if matched == bound or time.monotonic() >= deadline:
            break
        shares, optimum = _solve(gains, whole, deadline)
        if matched <= optimum + _TOLERANCE < bound:  # A solver stopped early may have no bound to give.
            bound = int(optimum + _TOLERANCE)
        if matched < bound:
            chosen = max(
                chosen, gains.choose_greedily([round(share, 3) for share in shares]), key=gains.total
            )
            matched = gains.total(chosen)
    return Alignment(dict(gains.pairs[at] for at in chosen), matched, bound)


def _solve(gains: Gains, whole: bool, deadline: float) -> tuple[list[float], float]:
    """How far each pair is aligned, from 0 to 1, and a bound on the gain of any alignment."""
    # Making a solver takes about as long as solving a linear program, so each thread keeps one for those.
    solver = _make_solver() if whole else _kept.solver
    _pose(solver, gains, whole)
    solver.setOptionValue("time_limit", solver.getRunTime() + max(deadline - time.monotonic(), 0.0))
    solver.run()
    if solver.getModelStatus() == highspy.HighsModelStatus.kOptimal:
        optimum = -solver.getObjectiveValue()
    else:
        optimum = -solver.getInfo().mip_dual_bound if whole else np.inf
    return solver.getSolution().col_value[: len(gains.pairs)], optimum


def _make_solver() -> highspy.Highs:
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("presolve", "off")  # On programs this small, it costs more than it saves.
    solver.setOptionValue("mip_rel_gap", 0.0)
    return solver


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.solver = _make_solver()


_kept = _PerThread()


def _pose(solver: highspy.Highs, gains: Gains, whole: bool) -> None:
    """Give the solver a column for each pair, then one for each link."""
    pairs = np.array(gains.pairs)  # (pairs, 2), as vertices of one graph: gold nodes, then predicted ones.
    pairs[:, 1] += pairs[:, 0].max() + 1
    vertices = pairs.max() + 1
    ends = np.array(list(gains.links), dtype=np.int64).reshape(-1, 2)  # (links, 2)

    # The first rows give each vertex one partner at most. Then comes a row for each pair and neighbouring
    # vertex. A link is in four of those: at either end, for either vertex of the other end.
    keys = ends[:, :, None] * vertices + pairs[ends[:, ::-1]]  # (links, 2, 2)
    sums, sum_of_key = np.unique(keys.ravel(), return_inverse=True)
    columns, rows = len(pairs) + len(ends), vertices + len(sums)

    # The entries of the matrix: pairs in their vertices' rows, links in their sums, pairs that bound sums.
    in_column = np.concatenate(
        [np.arange(len(pairs)).repeat(2), np.arange(len(pairs), columns).repeat(4), sums // vertices]
    )
    in_row = np.concatenate([pairs.ravel(), vertices + sum_of_key, np.arange(vertices, rows)])
    order = in_column.argsort(kind="stable")
    signs = np.where(order < len(order) - len(sums), 1.0, -1.0)
    starts = in_column[order].searchsorted(np.arange(columns))

    costs = -np.array([*gains.alone, *gains.links.values()], dtype=float)
    shape = columns, rows, len(order), int(highspy.MatrixFormat.kColwise)
    objective = int(highspy.ObjSense.kMinimize), 0.0, costs
    bounds = np.zeros(columns), np.ones(columns), np.full(rows, -np.inf), 1.0 * (np.arange(rows) < vertices)
    matrix = starts, in_row[order], signs
    solver.passModel(*shape, *objective, *bounds, *matrix, np.full(columns, whole, dtype=np.int32))
