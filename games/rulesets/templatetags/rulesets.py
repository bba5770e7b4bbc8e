from django import template
from django.template import Context

from games.rulesets import listing

register = template.Library()


@register.inclusion_tag("rulesets/picker.html", takes_context=True)
def rule_set_picker(context: Context) -> dict[str, object]:
    """Checkboxes named `house_rules`. `?rules=CODE` ticks one, and adds it if it is unlisted."""
    request = context["request"]
    offered = listing.owned_by(request.user.pk) + listing.presets() + listing.published()
    wanted = listing.by_code(request.GET.get("rules", ""), request.user.pk)
    sets = {each.code: each for each in ([wanted] if wanted else []) + offered}
    return {"sets": sets.values(), "wanted": wanted, "player_pk": request.user.pk}
