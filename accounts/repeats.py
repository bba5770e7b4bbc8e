"""One result for a form that is sent twice: by a double tap, a reload or Back.

Django masks the CSRF token anew on every page, so equal fields mean the same form of the same page.
"""

import json
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from secrets import token_hex

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import MessageDecoder, MessageEncoder
from django.db import connection
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Submission

REMEMBERED = timedelta(hours=1)
ABANDONED_AFTER = timedelta(seconds=30)  # its worker has died
POLL_S = 0.1


def is_form(request: HttpRequest) -> bool:
    return request.method == "POST" and "csrfmiddlewaretoken" in request.POST


def once(request: HttpRequest, view: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    """A form that ended in a redirect has had its effect, so its repeat gets only the redirect."""
    digest = _sign("submission", form_key(request))
    while earlier := _claim(digest):
        if not earlier.location:
            if not connection.in_atomic_block:
                connection.close()  # moves need the pool
            time.sleep(POLL_S)
        elif _rejoin_session(request, earlier):
            return _replay(request, earlier)
        else:
            Submission.objects.filter(digest=digest, created_at=earlier.created_at).delete()

    claim = Submission.objects.filter(digest=digest)
    try:
        response = view()
        # One that sets a cookie, such as the language, must set it again.
        if isinstance(response, HttpResponseRedirect) and not response.cookies:
            if request.session.modified and not request.session.is_empty():
                request.session.save()
            claim.update(
                location=response.url,
                session_key=request.session.session_key or "",
                messages=json.dumps(_pending_messages(request), cls=MessageEncoder),
            )
        return response
    finally:
        claim.filter(location="").delete()


def form_key(request: HttpRequest) -> str:
    """Equal for repeats alone, and known to nobody but the sender."""
    if not is_form(request):
        return token_hex()
    files = [
        (file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name)
    ]
    return json.dumps([request.get_full_path(), list(request.POST.lists()), files])


def form_digest(key: str) -> str:
    """May be stored, to find what the form made."""
    return _sign("digest", key)


def secret_of(key: str, made_at: datetime) -> str:
    """A secret that a repeat can be shown again, though it is stored nowhere."""
    return _sign("secret", f"{key} {made_at.timestamp():.6f}")


def _claim(digest: str) -> Submission | None:
    """None if this request is the first; otherwise the one that was."""
    now = timezone.now()
    Submission.objects.filter(created_at__lt=now - REMEMBERED).delete()
    submission, is_first = Submission.objects.get_or_create(digest=digest)
    if not submission.location and submission.created_at < now - ABANDONED_AFTER:
        stalled = Submission.objects.filter(digest=digest, created_at=submission.created_at)
        is_first = bool(stalled.update(created_at=now))
    return None if is_first else submission


def _rejoin_session(request: HttpRequest, earlier: Submission) -> bool:
    """False if the browser has signed in or out since, which makes the form a new one."""
    if earlier.session_key == (request.session.session_key or ""):
        return True
    if request.user.is_authenticated:
        return False
    if not earlier.session_key:
        return True
    if not request.session.exists(earlier.session_key):
        return False
    # A second tap drops the first answer, and with it the cookie of the session that it began.
    request.session = type(request.session)(earlier.session_key)
    request.session.modified = True
    return True


def _replay(request: HttpRequest, earlier: Submission) -> HttpResponseBase:
    pending = _pending_messages(request)
    for message in json.loads(earlier.messages, cls=MessageDecoder):
        if message not in pending:
            messages.add_message(request, message.level, message.message, message.extra_tags)
    return HttpResponseRedirect(earlier.location)


def _pending_messages(request: HttpRequest) -> list[Message]:
    """Reading messages uses them up, so they are added again."""
    pending = [
        Message(message.level, str(message.message), message.extra_tags)
        for message in messages.get_messages(request)
    ]
    for message in pending:
        messages.add_message(request, message.level, message.message, message.extra_tags or "")
    return pending


def _sign(purpose: str, text: str) -> str:
    return salted_hmac(f"accounts.repeats.{purpose}", text, algorithm="sha256").hexdigest()
