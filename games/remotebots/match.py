"""A bot's match on a site. All that it needs is asked for anew, so it resumes from any point."""

import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from games.bots.authors import BotError
from games.bots.selfplay import Player
from games.protocol.terms import Props, proplist
from games.remotebots.address import Address
from games.remotebots.connection import Connection, SiteRefused
from games.remotebots.wire import action_for, read_view

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.25, 5.0


class RemoteMatch:
    """`options` are those of `create_game`, and `say` takes each line of progress."""

    def __init__(
        self, player: Player, address: Address, options: Props, say: Callable[[str], None]
    ) -> None:
        self._player, self._address, self._options, self._say = player, address, options, say
        self._table = address.table
        self._chance = Random()
        self._seat = 0
        self._may_be_on_turn = self._is_over = False
        self._refused: tuple[int, SiteRefused] | None = None  # with the log's `seq` then

    def play(self, token: str) -> None:
        """Returns when the match is over. A site that has answered once is waited for."""
        pause: float | None = None
        while not self._is_over:
            try:
                with connect(self._address.socket_url) as socket:
                    site = Connection(socket, token)
                    pause = FIRST_PAUSE_SECONDS
                    self._play_on(site)
            except (OSError, WebSocketException) as problem:
                if pause is None:
                    raise BotError(f"cannot reach {self._address.socket_url}: {problem}") from None
                if pause == FIRST_PAUSE_SECONDS:
                    self._say("Lost the connection. Trying again...")
                time.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    def _play_on(self, site: Connection) -> None:
        table = self._table = self._table or self._own_table(site) or self._new_table(site)
        site.ask("join_game", table, answer="game_event")
        self._say(f"Playing at {self._address.link_to(table)}")
        while not self._is_over:
            if self._may_be_on_turn and not site.has_events:
                self._move(site, table)
            else:
                self._hear(site, table, *site.next_event())

    def _own_table(self, site: Connection) -> int | None:
        """An unfinished table that this bot made. Its name tells it from the owner's own games."""
        name = str(dict(self._options)["table_name"]).encode()
        (listed,) = site.ask("list_games", answer="game_list")
        own = (t for t in map(dict, listed) if t["mine"] and t["table_name"] == name)
        return next((table["id"] for table in own), None)

    def _new_table(self, site: Connection) -> int:
        return int(site.ask("create_game", proplist(self._options), answer="game_created")[0])

    def _move(self, site: Connection, table: int) -> None:
        try:
            _, seq, view = site.ask("seat_view", table, answer="seat_view")
        except SiteRefused as refusal:
            if refusal.reason != "not_seated":
                raise
            view = None  # `player_left` is on its way
        if view is None:
            self._may_be_on_turn = False
            return
        if self._refused and self._refused[0] == seq:
            raise self._refused[1]
        try:
            site.act(table, *action_for(self._player(read_view(view), self._chance)))
        except SiteRefused as refusal:
            # Usually the table moved on while the bot thought. If not, trying again is useless.
            self._refused = seq, refusal
            self._say(f"A move was refused: {refusal}")

    def _hear(self, site: Connection, table: int, event: str, props: dict[str, Any]) -> None:
        is_mine = props.get("player") == site.player_id
        match event:
            case "okey_game_player_state":
                self._hear_snapshot(site, table, props)
            case "okey_next_turn":
                self._may_be_on_turn = is_mine
            case "okey_rule_answered":
                self._may_be_on_turn = True
            case "okey_prompt":
                answer: Props = [("prompt", props["prompt"]), ("choice", props["default"])]
                _act_unless_late(site, table, "okey_answer", answer)
            case "okey_resumed" | "player_left" if is_mine or event == "okey_resumed":
                # This takes the seat back, and repeats what a pause kept the bot from answering.
                site.ask("join_game", table, answer="game_event")
            case "okey_round_ended":
                _, _, points, total = props["results"][self._seat]
                self._say(f"Round {props['round']}: {points:+}, total {total}")
                _act_unless_late(site, table, "okey_ready", [])
            case "okey_series_ended":
                self._finish(props["standings"])
            case "okey_table_closed":
                raise BotError("the table was closed")

    def _hear_snapshot(self, site: Connection, table: int, props: dict[str, Any]) -> None:
        if props["seat"] is None:
            raise BotError("the bot has lost its seat")
        self._seat, self._may_be_on_turn = props["seat"] - 1, props["whos_move"] == site.player_id
        match props["stage"]:
            case "break":
                _act_unless_late(site, table, "okey_ready", [])
            case "over":
                self._finish(props["standings"])
            case "closed":
                raise BotError("the table was closed")

    def _finish(self, standings: list[tuple[bytes, int, int]]) -> None:
        _, place, total = standings[self._seat]
        self._say(f"The match is over: place {place} of 4, with {total} points")
        self._is_over = True


def _act_unless_late(site: Connection, table: int, action: str, props: Props) -> None:
    with suppress(SiteRefused):
        site.act(table, action, props)
