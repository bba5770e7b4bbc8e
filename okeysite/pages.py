"""Django's pages as an ASGI application, on a fixed number of threads.

Django's own handler starts a thread for each request, and returns the request's database
connection only if the server lets its task finish. Here one call on one thread runs the whole
request and cleans up after it, whatever becomes of the visitor.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from time import thread_time
from typing import Any, NamedTuple, TypeAlias

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.core import signals
from django.core.exceptions import RequestAborted, RequestDataTooBig
from django.core.handlers.asgi import ASGIRequest, get_script_prefix
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse, HttpResponseBase
from django.urls import set_script_prefix

from accounts.throttles import address_of
from games.consumers.request_size import MAX_BODY_BYTES, too_large
from games.monitoring.views import answer_monitor
from games.presence.returning import ReturningPages
from games.worker.process import this_worker
from okeysite.page_queue import PageQueue, TooManyWaiting

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    @classmethod
    def of(cls, response: HttpResponseBase) -> "Answer":
        cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        headers = [(k.encode(), v.encode("latin1")) for k, v in [*response.items(), *cookies]]
        return cls(response.status_code, headers, b"".join(response))

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})


class Pages(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        count = settings.THREADS.pages
        threads = ThreadPoolExecutor(count, thread_name_prefix="pages")
        self._shares = this_worker().shares
        self._returning = ReturningPages(this_worker().database)
        self._queue = PageQueue(count, lambda visitor: self._shares.of(visitor).is_overdrawn)
        self._on_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            request = ASGIRequest(scope, await _read_body(scope, receive))
            answer = await self._answer_in_turn(request, receive)
        except RequestAborted:
            return
        except RequestDataTooBig:
            answer = Answer.of(too_large())
        except UnicodeDecodeError:
            answer = Answer.of(HttpResponse(status=400))
        except TooManyWaiting:
            answer = Answer.of(HttpResponse(status=429, headers={"Retry-After": "5"}))
        await answer.send(send)

    async def _answer_in_turn(self, request: ASGIRequest, receive: Receive) -> Answer:
        if response := await answer_monitor(request) or await self._returning.answer(request):
            return Answer.of(response)
        # Anyone can make up cookies, so one counts as its address until it has signed somebody in.
        session = f"session {request.COOKIES.get(settings.SESSION_COOKIE_NAME)}"
        visitor = session if self._shares.knows(session) else f"pages of {address_of(request)}"
        with self._queue.place(visitor, f"{request.method} {request.path}") as turn:
            if not turn.done():
                await _wait_unless_abandoned(turn, receive)
            answer, cpu_seconds = await self._on_thread(request)
            # Hashing a password leaves Python's lock to others, and has limits of its own.
            if not (request.method == "POST" and request.path.startswith("/accounts/")):
                self._shares.of(session if _is_signed_in(request) else visitor).charge(cpu_seconds)
            return answer

    def _respond(self, request: ASGIRequest) -> tuple[Answer, float]:
        began = thread_time()
        set_script_prefix(get_script_prefix(request.scope))
        signals.request_started.send(sender=type(self), scope=request.scope)
        response: HttpResponseBase = HttpResponse()
        try:
            response = self.get_response(request)
            return Answer.of(response), thread_time() - began
        finally:
            response.close()  # sends `request_finished`, which returns the connection


def _is_signed_in(request: ASGIRequest) -> bool:
    """By the cookie that it came with. Makes no query."""
    session = getattr(request, "session", None)
    cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    loaded = getattr(session, "_session_cache", ())
    return bool(session and SESSION_KEY in loaded and session.session_key == cookie)


async def _read_body(scope: Message, receive: Receive) -> BytesIO:
    declared = dict(scope["headers"]).get(b"content-length", b"")
    if declared.isdigit() and int(declared) > MAX_BODY_BYTES:
        raise RequestDataTooBig
    body = BytesIO()
    while (message := await receive())["type"] == "http.request":
        body.write(message.get("body", b""))
        if body.tell() > MAX_BODY_BYTES:
            raise RequestDataTooBig
        if not message.get("more_body"):
            body.seek(0)
            return body
    raise RequestAborted


async def _wait_unless_abandoned(turn: asyncio.Future[None], receive: Receive) -> None:
    gone: asyncio.Future[Any] = asyncio.ensure_future(receive())
    try:
        await asyncio.wait([turn, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        gone.cancel()
    if not turn.done():
        raise RequestAborted
