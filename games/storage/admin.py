"""What the admin pages share."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse

from accounts.models import Player
from accounts.names import name_key

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Action = Callable[[Any, HttpRequest, QuerySet[Any]], HttpResponse | None]


class SiteAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Searches by `matching`, and offers a row's actions as buttons on its own page."""

    change_form_template = "admin/with_buttons.html"

    def matching(self, request: HttpRequest, term: str) -> Q:
        raise NotImplementedError

    def actions_for(self, request: HttpRequest, row: Any) -> list[str]:
        """The names of the actions that make sense for this row now."""
        return []

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (self.search_fields and (term := search_term.strip())):
            return queryset, False
        return queryset.filter(self.matching(request, term)), False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if row := context["original"]:
            allowed = self.get_actions(request)
            actions = [allowed.get(name) for name in self.actions_for(request, row)]
            context["buttons"] = [
                (name, label, hasattr(run, "consequence"))
                for run, name, label in filter(None, actions)
            ]
        return super().render_change_form(request, context, *args, **kwargs)

    def response_action(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        response = super().response_action(request, queryset)
        if isinstance(response, HttpResponseRedirect) and (row := request.POST.get("from_row")):
            page = f"admin:{self.opts.app_label}_{self.opts.model_name}_change"
            return HttpResponseRedirect(reverse(page, args=[row]))
        return response


class RecordAdmin(SiteAdmin):
    """For rows that the site writes itself. The change permission allows actions, not editing."""

    # Each of these would count a large table again on every page.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def confirmation(
    request: HttpRequest,
    verb: "StrOrPromise",
    consequence: "StrOrPromise",
    subjects: Iterable[object],
) -> HttpResponse | None:
    """A page that asks first and then sends the same form again. None once it has."""
    if "confirmed" in request.POST:
        return None
    context = {
        **admin.site.each_context(request),
        "title": verb,
        "consequence": consequence,
        "subjects": subjects,
        "form_values": [(name, value) for name, values in request.POST.lists() for value in values],
    }
    return TemplateResponse(request, "admin/confirmation.html", context)


def drastic_action(
    verb: "StrOrPromise", consequence: "StrOrPromise", subject: Callable[[Any], object] = str
) -> Callable[[Action], Action]:
    """Declares an action that cannot be wholly undone, and so asks first."""

    def declare(action: Action) -> Action:
        @admin.action(description=verb, permissions=["change"])
        @wraps(action)
        def asking(page: Any, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
            question = confirmation(request, verb, consequence, map(subject, rows))
            return question or action(page, request, rows)

        asking.consequence = consequence  # type: ignore[attr-defined]
        return asking

    return declare


def players_matching(term: str) -> QuerySet[Player]:
    """By whole name or public id, which the indexes answer."""
    return Player.objects.known_as(term) | Player.objects.filter(public_id=name_key(term))


def table_id_in(term: str) -> int:
    """0, which no table has, if the term is not a table's number."""
    term = term.strip()
    return int(term) if term.isascii() and term.isdigit() and len(term) < 18 else 0
