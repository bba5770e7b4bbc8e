"""The options of `create_game`."""

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.okey.deal import Deal, parse_deal
from games.okey.match import MAX_ROUNDS
from games.okey.rules import GameType, Rules
from games.protocol.arguments import (
    bad_request,
    read_boolean,
    read_choice,
    read_integer,
    read_list,
    read_props,
    read_text,
)
from games.table.options import TIMEOUTS, BotLevel, Options, Speed

MAX_NAME_LENGTH = 60
MAX_DEALS = 200
TURN_TIMEOUTS = (1_000, 300_000)
MAX_BOT_DELAY = 5_000


def read_options(term: object) -> tuple[Options, list[str]]:
    """The options, and the house rules as they were sent: saved ones need the database."""
    given = read_props(term, "Options")

    def flag(name: str, *, default: bool = False) -> bool:
        return read_boolean(given.pop(name, default), name)

    def number(name: str, default: int, least: int, most: int) -> int:
        return read_integer(given.pop(name, default), name, least, most)

    rules = Rules(
        game_type=read_choice(
            given.pop("game_type", "standard"), "game_type", {t.value: t for t in GameType}
        ),
        partners=flag("pairs"),
        finish_with_gosterge=flag("finish_with_gosterge"),
        katlamali=flag("katlamali"),
        strict=flag("strict"),
        islek_penalty=flag("islek_penalty", default=True),
    )
    speed = read_choice(given.pop("speed", "normal"), "speed", {s.value: s for s in Speed})
    turn = number("turn_timeout", TIMEOUTS[speed].turn, *TURN_TIMEOUTS)
    options = Options(
        rules=rules,
        rounds=number("rounds", 5, 1, MAX_ROUNDS),
        name=read_text(given.pop("table_name", b""), "table_name", MAX_NAME_LENGTH).strip(),
        speed=speed,
        timeouts=replace(TIMEOUTS[speed], turn=turn),
        bots=number("bots", 0, 0, 3),
        bot_level=read_choice(
            given.pop("bot_level", "normal"), "bot_level", {b.value: b for b in BotLevel}
        ),
        bot_delay=number("bot_delay", 1_000, 0, MAX_BOT_DELAY),
        private=flag("private"),
        spectators=flag("observer_flag", default=True),
        pauses=flag("pause_enabled", default=True),
        deals=_deals(given.pop("deals", []), rules),
    )
    house_rules = read_list(given.pop("house_rules", []), "house_rules")
    if given:
        raise bad_request(gettext_noop("There is no option %(name)s."), name=min(given)[:40])
    return options, [read_text(rule, "house_rules") for rule in house_rules]


def _deals(term: object, rules: Rules) -> tuple[Deal, ...]:
    texts = [read_text(item, "deals") for item in read_list(term, "deals", MAX_DEALS)]
    return tuple(parse_deal(text, rules.rack_size, n) for n, text in enumerate(texts, start=1))
