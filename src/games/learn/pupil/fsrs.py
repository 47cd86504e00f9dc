"""FSRS-6, the Free Spaced Repetition Scheduler, with its published default parameters.

A word's trace in memory has a stability, the days until the chance of recalling it falls to 90%,
and a difficulty from 1 to 10. A review is due when that chance reaches 90%.
"""

from dataclasses import dataclass
from math import exp, pow

AGAIN = 1
HARD = 2
GOOD = 3
EASY = 4

# fmt: off
W = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
]
# fmt: on
RETENTION = 0.9
LEAST_STABILITY = 0.001
LONGEST_INTERVAL = 36500


@dataclass
class Trace:
    stability: float
    difficulty: float


def first_trace(rating: int) -> Trace:
    return bounded(W[rating - 1], first_difficulty(rating))


def reviewed(trace: Trace, days: int, rating: int) -> Trace:
    """After a review that came `days` after the last one."""
    if days < 1:
        stability = same_day_stability(trace, rating)
    elif rating == AGAIN:
        stability = forgotten_stability(trace, retrievability(trace, days))
    else:
        stability = recalled_stability(trace, retrievability(trace, days), rating)
    return bounded(stability, next_difficulty(trace.difficulty, rating))


def interval(trace: Trace) -> int:
    return min(max(round(trace.stability), 1), LONGEST_INTERVAL)


def retrievability(trace: Trace, days: int) -> float:
    factor = pow(RETENTION, -1 / W[20]) - 1
    return pow(1 + factor * days / trace.stability, -W[20])


def first_difficulty(rating: int) -> float:
    return W[4] - exp(W[5] * (rating - 1)) + 1


def next_difficulty(difficulty: float, rating: int) -> float:
    damped = difficulty - W[6] * (rating - GOOD) * (10 - difficulty) / 9
    return W[7] * first_difficulty(EASY) + (1 - W[7]) * damped


def same_day_stability(trace: Trace, rating: int) -> float:
    growth = exp(W[17] * (rating - GOOD + W[18])) * pow(trace.stability, -W[19])
    return trace.stability * (growth if rating == AGAIN else max(growth, 1.0))


def recalled_stability(trace: Trace, chance: float, rating: int) -> float:
    effort = W[15] if rating == HARD else W[16] if rating == EASY else 1.0
    room = (11 - trace.difficulty) * pow(trace.stability, -W[9])
    return trace.stability * (1 + exp(W[8]) * room * (exp(W[10] * (1 - chance)) - 1) * effort)


def forgotten_stability(trace: Trace, chance: float) -> float:
    kept = pow(trace.difficulty, -W[12]) * (pow(trace.stability + 1, W[13]) - 1)
    return min(W[11] * kept * exp(W[14] * (1 - chance)), trace.stability / exp(W[17] * W[18]))


def bounded(stability: float, difficulty: float) -> Trace:
    return Trace(max(stability, LEAST_STABILITY), min(max(difficulty, 1.0), 10.0))
