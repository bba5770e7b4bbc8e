"""The consumer behind `/ws/`: frames in, refusals out, and the limits on both."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils.translation import gettext_noop

from games.consumers.daphne_outbox import outbox_for
from games.consumers.inbox import Inbox, Receive
from games.consumers.outbox import CLOSE_LIMIT, Send
from games.consumers.session import Session
from games.live import budgets
from games.live.budgets import Budget
from games.okey.refusal import Refusal, RefusedError
from games.protocol.decoding import MAX_FRAME_BYTES
from games.protocol.refusals import SiteRefusal, error_frame
from games.protocol.requests import Attach, Envelope, GameActionRequest, open_frame
from games.protocol.terms import echo_of
from games.storage import metrics
from games.worker import this_worker

# The token printed in the 2014 protocol's description. It works only with OKEY_DEBUG.
TEST_TOKEN = (
    "EBAs6dg2Xw6XuCdg8qiPmlBLgYJ6N4Ti0P+oGpWgYz4NW4nBBUzTe/wAuLYtPnjFpsjCExxSpV78fipmsP"
    "xcf+NGy+QKIM6rmVJhpnIlKf0bpFNuGaAPjZAWthhGO8nZ0V8UnA=="
)
ATTACH_WITHIN_S = 60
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
        this_worker().start()
        await receive()
        await self.accept()
        self._outbox = outbox_for(send)
        self._session: Session | None = None
        self._language = "en"
        self._frames, self._excess = Budget(budgets.FRAMES), Budget(budgets.EXCESS)
        self._patience = asyncio.get_running_loop().call_later(ATTACH_WITHIN_S, self._give_up)
        inbox = Inbox(receive, on_overflow=self._outbox.abort)
        metrics.SOCKETS.inc()
        try:
            while (message := await inbox.next())["type"] == "websocket.receive":
                if not self._outbox.is_closing:
                    await self.receive(message.get("text"), message.get("bytes"))
        finally:
            metrics.SOCKETS.dec()
            self._patience.cancel()
            self._detach(at_once=False)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        name, paid = "undefined", False
        try:
            if bytes_data is None:
                paid = True
                self._pay()
                if text_data == "PING":
                    self._outbox.put_text("PONG")
                return
            envelope = open_frame(bytes_data)
            name = envelope.name
            if envelope.kind != "game_action":
                paid = True
                self._pay()
            if not await self._serve(envelope, bytes_data) and not paid:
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

    async def _serve(self, envelope: Envelope, frame: bytes) -> bool:
        """True if the request was a move that was stored."""
        if self._session is None and envelope.kind != "session_attach":
            raise RefusedError(SiteRefusal.DO_SESSION_ATTACH_FIRST)
        request = envelope.read()
        if isinstance(request, Attach):
            await self._attach(request)
            return False
        assert self._session is not None
        if isinstance(request, GameActionRequest):
            if settings.OKEY_DEBUG:
                self._outbox.put((echo_of(envelope.kind, envelope.arguments),))
            return await self._session.act(request)
        await self._session.serve(request)
        return False

    async def _attach(self, request: Attach) -> None:
        if self._session:
            raise RefusedError(
                Refusal.BAD_REQUEST, gettext_noop("This socket is signed in already.")
            )
        self._language = request.language
        token = None if settings.OKEY_DEBUG and request.token == TEST_TOKEN else request.token
        self._session = await Session.attach(this_worker(), self, token, roster=request.roster)
        self._frames = self._session.visitor.frames
        self._patience.cancel()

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
