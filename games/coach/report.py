"""What `manage.py analyze` prints for a file of racks."""

from collections.abc import Iterator

import msgspec
from bs4.dammit import UnicodeDammit

from games.coach.analysis import Analysis, ClassicAnalysis, Outs, YuzbirAnalysis
from games.coach.question import is_blank
from games.okey.notation import write_groups

DISCARDS_SHOWN = 3


def racks_in(content: bytes) -> list[tuple[int, str]]:
    """The lines that hold something, with their numbers. Turkish Windows saves as cp1254."""
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1254"]).unicode_markup or ""
    return [(n, line) for n, line in enumerate(text.splitlines(), start=1) if not is_blank(line)]


def as_json(answer: object) -> str:
    return msgspec.json.encode(answer).decode()


def in_words(analysis: Analysis) -> str:
    rows = _classic(analysis) if isinstance(analysis, ClassicAnalysis) else _yuzbir(analysis)
    return "\n  ".join(rows) + "\n\n"


def _classic(analysis: ClassicAnalysis) -> Iterator[str]:
    standing = f"needs {analysis.needs}" if analysis.needs else "wins"
    yield f"classic, okey {analysis.okey}: {standing}{' with pairs' * analysis.in_pairs}"
    groups = ("".join(tile or "_" for tile in group) for group in analysis.groups)
    yield f"{'pairs' if analysis.in_pairs else 'melds':8} {' '.join(groups)}"
    if analysis.spare:
        yield f"spare    {' '.join(analysis.spare)}"
    if analysis.outs and analysis.needs:
        yield f"draw     {_outs(analysis.outs)}"
    for discard in analysis.discards[:DISCARDS_SHOWN]:
        after = f"needs {discard.needs}, {_outs(discard.outs)}" if discard.needs else "wins"
        yield f"discard  {discard.tile:3} {after}"


def _yuzbir(analysis: YuzbirAnalysis) -> Iterator[str]:
    worth = _worth(analysis.series_value, analysis.pairs)
    yield f"101, okey {analysis.okey}: {'wins' if analysis.finish else worth}"
    rows = {
        "finish": ", ".join(analysis.finish),
        "series": write_groups(analysis.groups),
        "spare": " ".join(analysis.spare),
        "pairs": write_groups(analysis.pair_groups),
        "lay off": " ".join(analysis.islek),
        "draw": _outs(analysis.outs) if analysis.outs else "",
        "wins on": " ".join(analysis.winning_draws),
    }
    yield from (f"{label:8} {text}" for label, text in rows.items() if text)
    for discard in analysis.discards[:DISCARDS_SHOWN]:
        after = "wins" if discard.wins else f"keeps {_worth(discard.series_value, discard.pairs)}"
        yield f"discard  {discard.tile:3} {after}{', costs a penalty' * discard.penalty}"


def _worth(value: int, pairs: int) -> str:
    return f"{value} in series or {pairs} pair{'s' * (pairs != 1)}"


def _outs(outs: Outs) -> str:
    return f"{outs.live} live out{'s' * (outs.live != 1)}: {' '.join(outs.tiles) or 'none'}"
