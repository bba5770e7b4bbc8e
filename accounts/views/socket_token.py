from datetime import timedelta

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts.models import Player
from accounts.throttles import PAGE_TOKENS, Throttled
from accounts.tokens import issue_page_token

SEEN_PRECISION = timedelta(hours=1)


@require_GET
@never_cache
def socket_token(request: HttpRequest) -> JsonResponse:
    player, session_key = request.user, request.session.session_key
    if not isinstance(player, Player) or not session_key:
        return JsonResponse({"error": _("You are signed out.")}, status=401)
    try:
        PAGE_TOKENS.spend(player.public_id)
    except Throttled as refusal:
        headers = {"Retry-After": str(refusal.seconds)}
        return JsonResponse({"error": str(refusal)}, status=429, headers=headers)
    now = timezone.now()
    if now - player.seen_at > SEEN_PRECISION:
        Player.objects.filter(pk=player.pk).update(seen_at=now)
        request.session.modified = True  # renews the cookie, which is all that a guest has
    return JsonResponse({"token": issue_page_token(player, session_key)})
