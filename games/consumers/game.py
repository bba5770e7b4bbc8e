"""The consumer behind `/ws/`: frames in, refusals out, and the limits on both."""

import asyncio
import logging
from collections.abc import Iterable
from io import BytesIO
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.utils.translation import gettext_noop

from accounts.throttles import address_of
from games.consumers.dispatch import ARGUMENT_COUNTS, ATTACH, check_argument_count, dispatch
from games.consumers.internals import Inbox, Receive, outbox_for
from games.consumers.outbox import CLOSE_LIMIT, Send
from games.features import FEATURES, start_worker
from games.live import budgets
from games.live.budgets import Budget
from games.live.cpu_share import Share
from games.okey.refusal import Refusal, RefusedError
from games.protocol.arguments import read_boolean, read_choice, read_props, read_text
from games.protocol.decoding import MAX_FRAME_BYTES
from games.protocol.refusals import SiteRefusal, error_frame
from games.protocol.requests import Request, read_request
from games.protocol.terms import echo_of
from games.worker.process import this_worker
from games.worker.session import Session

# The token printed in the 2014 protocol's description. It works only with OKEY_DEBUG.
TEST_TOKEN = (
    "EBAs6dg2Xw6XuCdg8qiPmlBLgYJ6N4Ti0P+oGpWgYz4NW4nBBUzTe/wAuLYtPnjFpsjCExxSpV78fipmsP"
    "xcf+NGy+QKIM6rmVJhpnIlKf0bpFNuGaAPjZAWthhGO8nZ0V8UnA=="
)
ATTACH_WITHIN_S = 60
SIGN_IN_BYTES = 512
CLOSE_NORMAL, CLOSE_SIGNED_OUT = 1000, 4001
_CLOSES = {
    SiteRefusal.INVALID_TOKEN: CLOSE_SIGNED_OUT,
    SiteRefusal.SESSION_ENDED: CLOSE_SIGNED_OUT,
    SiteRefusal.TOO_MANY_SOCKETS: CLOSE_LIMIT,
}

logger = logging.getLogger(__name__)


class GameConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Has no channel of its own: the worker joins each table's group once, for all its sockets."""

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        # Channels' own loop costs a task, and a visit to its one database thread, per frame.
        self.scope, self.base_send = scope, send
        start_worker()
        await receive()
        await self.accept()
        self._outbox = outbox_for(send)
        self._session: Session | None = None
        self._language, self._is_first_frame = "en", True
        self._frames, self._excess = Budget(budgets.FRAMES), Budget(budgets.EXCESS)
        self._patience = asyncio.get_running_loop().call_later(ATTACH_WITHIN_S, self._give_up)
        inbox = Inbox(receive, on_overflow=self._outbox.abort)
        this_worker().sockets += 1
        try:
            while (message := await inbox.next())["type"] == "websocket.receive":
                if not self._outbox.is_closing:
                    text, data = message.get("text"), message.get("bytes")
                    await self._share(len(data or text or "")).run(self.receive(text, data))
        finally:
            this_worker().sockets -= 1
            self._patience.cancel()
            self._detach(at_once=False)
            self._session = None
            self._outbox.release()
            inbox.release()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        name, paid = "undefined", False
        try:
            if bytes_data is None:
                paid = True
                self._pay()
                if text_data == "PING":
                    self._outbox.put_text("PONG")
                return
            request = read_request(bytes_data, ARGUMENT_COUNTS)
            name = request.name
            if request.kind != "game_action":
                paid = True
                self._pay()
            if not await self._serve(request) and not paid:
                self._charge()
        except RefusedError as refused:
            cause = refused if paid or self._charge() else RefusedError(SiteRefusal.RATE_LIMITED)
            self.refuse(name, cause)
            if bytes_data is not None and len(bytes_data) > MAX_FRAME_BYTES:
                self.finish(CLOSE_LIMIT)
        except Exception:
            logger.exception("%s failed", name)
            self.refuse(name, RefusedError(SiteRefusal.SERVER_ERROR))
            self._charge()

    def put(self, frames: Iterable[bytes]) -> None:
        self._outbox.put(frames)

    def refuse(self, request_name: str, cause: RefusedError) -> None:
        self._outbox.put((error_frame(request_name, cause, self._language),))
        if cause.reason in _CLOSES:
            self.finish(_CLOSES[cause.reason])

    def finish(self, code: int = CLOSE_NORMAL) -> None:
        self._outbox.close(code)
        self._detach(at_once=True)

    async def _serve(self, request: Request) -> bool:
        """True if the request was a move that was stored."""
        if request.kind == ATTACH:
            check_argument_count(request)
            await self._attach(*request.arguments)
            return False
        if self._session is None:
            raise RefusedError(SiteRefusal.DO_SESSION_ATTACH_FIRST)
        if settings.OKEY_DEBUG and request.kind == "game_action":
            self._outbox.put((echo_of(request.kind, request.arguments),))
        return await dispatch(self._session, request)

    async def _attach(self, token: object, options: object = b"") -> None:
        given, text = read_props(options, "Options"), read_text(token, "Token")
        roster = read_boolean(given.get("roster", True), "roster")
        languages = {code: code for code, _name in settings.LANGUAGES}
        language = read_choice(given.get("language", "en"), "language", languages)
        if self._session:
            sentence = gettext_noop("This socket is signed in already.")
            raise RefusedError(Refusal.BAD_REQUEST, sentence)
        self._language = language
        known = None if settings.OKEY_DEBUG and text == TEST_TOKEN else text
        self._session = await Session.attach(this_worker(), self, known, roster=roster)
        self._frames = self._session.visitor.frames
        self._patience.cancel()
        for feature in FEATURES:
            if feature.on_attach:
                await feature.on_attach(self._session)

    def _share(self, frame_size: int) -> Share:
        if session := self._session:
            return session.worker.shares.of(session.person_id)
        is_first, self._is_first_frame = self._is_first_frame, False
        if is_first and frame_size <= SIGN_IN_BYTES:
            return Share()  # a club signs in from one address, whatever else comes from there
        request = ASGIRequest(self.scope | {"method": "GET"}, BytesIO())
        return this_worker().shares.of(f"sockets of {address_of(request)}")

    def _detach(self, *, at_once: bool) -> None:
        if self._session:
            self._session.detach(at_once=at_once)

    def _pay(self) -> None:
        if not self._charge():
            raise RefusedError(SiteRefusal.RATE_LIMITED)

    def _charge(self) -> bool:
        """Counts a frame against the limit. A socket that keeps exceeding it is closed."""
        if self._frames.spend():
            return True
        if not self._excess.spend():
            self.refuse("undefined", RefusedError(SiteRefusal.RATE_LIMITED))
            self.finish(CLOSE_LIMIT)
        return False

    def _give_up(self) -> None:
        self.refuse("undefined", RefusedError(SiteRefusal.DO_SESSION_ATTACH_FIRST))
        self.finish(CLOSE_SIGNED_OUT)


class NoSuchSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Without it, daphne answers an unknown path with a 500."""

    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()
