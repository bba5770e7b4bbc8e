"""A contest's figures as a table for people."""

from collections.abc import Iterator

from games.bots.standings import Interval, Standings
from games.okey.rules import GameType


def in_words(standings: Standings) -> Iterator[str]:
    endings = ", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in standings.endings.items())
    better = "lower" if standings.game_type == GameType.YUZBIR else "higher"
    yield f"{standings.game_type}, seed {standings.seed}: {standings.rounds:,} rounds ({endings})"
    yield f"95% intervals in brackets; a {better} score is better\n"
    names = [f"{at + 1} {name}" for at, name in enumerate(standings.entrants)]
    width = max(8, *map(len, names)) + 2
    yield f"{'entrant':{width}}{'win share':26}{'mean score':28}gap to opponents"
    for at, name in enumerate(names):
        share = _figure(standings.win_share[at], standings.win_share_interval[at], ".1%")
        score = _figure(standings.mean_score[at], standings.mean_score_interval[at], ".2f")
        gap = _figure(standings.score_gap[at], standings.score_gap_interval[at], "+.2f")
        yield f"{name:{width}}{share:26}{score:28}{gap}"
    if any(standings.timing):
        yield f"\n{'entrant':{width}}{'decisions':>10}{'median':>11}{'p99':>11}{'longest':>11}"
    for at, timing in enumerate(standings.timing):
        if timing:
            times = "".join(
                f"{ms:8.2f} ms" for ms in (timing.median_ms, timing.p99_ms, timing.max_ms)
            )
            yield f"{names[at]:{width}}{timing.decisions:10,}{times}"


def _figure(value: float, interval: Interval, form: str) -> str:
    bounds = f" ({interval[0]:{form}} to {interval[1]:{form}})" if interval else ""
    return f"{value:{form}}{bounds}"
