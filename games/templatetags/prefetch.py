"""Lets one page fetch the scripts and styles of the page that usually follows it."""

from collections.abc import Iterator
from typing import Any

from django import template
from django.template.loader_tags import ExtendsNode
from django.templatetags.static import StaticNode, static

register = template.Library()


@register.simple_tag(takes_context=True)
def scripts_and_styles_of(context: Any, template_name: str) -> str:
    names = _static_names(context.template.engine, template_name)
    return " ".join(static(name) for name in names if name.endswith((".js", ".css")))


def _static_names(engine: Any, template_name: str) -> Iterator[str]:
    nodes = engine.get_template(template_name).nodelist
    yield from (str(node.path.var) for node in nodes.get_nodes_by_type(StaticNode))
    for node in nodes.get_nodes_by_type(ExtendsNode):
        yield from _static_names(engine, node.parent_name.var)
