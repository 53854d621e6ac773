"""Times one call on two installs, in turns, so that what disturbs one disturbs the other."""

import statistics
from dataclasses import dataclass

from stubgen.trace.replayer import Replayer, Session

_ROUNDS = 9
_ROUND_SECONDS = 0.002
_MOST_REPEATS = 200
_LEAST_RATIO = 1.1
_LEAST_SECONDS = 5e-6  # Launching from Python varies by this much from process to process.


@dataclass(frozen=True)
class Times:
    samples: tuple[list[float], list[float]]

    @property
    def medians(self) -> list[float]:
        return list(map(statistics.median, self.samples))

    @property
    def noise(self) -> float:
        """The span of the middle half of the rounds, as a share of the median, on the noisier side."""
        quartiles = map(statistics.quantiles, self.samples)
        return max((upper - lower) / median for lower, median, upper in quartiles)

    @property
    def slower(self) -> int | None:
        """The side whose fastest round is slower than three quarters of the other's, by more than a tenth."""
        for side, (slow, fast) in enumerate([self.samples, self.samples[::-1]]):
            if min(slow) > statistics.quantiles(fast)[2] * _LEAST_RATIO + _LEAST_SECONDS:
                return side
        return None


def measure(sides: tuple[Replayer, Replayer]) -> Times:
    """Of the call that each has just replayed."""
    # One count for both: on a shared GPU each round also waits for its turn, and the count divides that wait.
    slowest = max(side.ask(Session.seconds, 2) for side in sides)
    repeats = max(1, min(_MOST_REPEATS, int(_ROUND_SECONDS / max(slowest, 1e-9))))
    times = Times(([], []))
    for turn in range(_ROUNDS):
        for side in (turn % 2, 1 - turn % 2):
            times.samples[side].append(sides[side].ask(Session.seconds, repeats))
    return times
