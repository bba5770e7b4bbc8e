from django import template
from django.template import Context

from games.rulesets import shelf

register = template.Library()


@register.inclusion_tag("rulesets/picker.html", takes_context=True)
def rule_set_picker(context: Context) -> dict[str, object]:
    """Checkboxes named `house_rules`. `?rules=CODE` ticks one, and adds it if it is unlisted."""
    request = context["request"]
    offered = shelf.owned_by(request.user.pk) + shelf.presets() + shelf.published()
    wanted = shelf.by_code(request.GET.get("rules", ""), request.user.pk)
    sets = {each.code: each for each in ([wanted] if wanted else []) + offered}
    return {"sets": sets.values(), "wanted": wanted, "player_pk": request.user.pk}
