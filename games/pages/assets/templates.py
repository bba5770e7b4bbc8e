"""Templates as they were when the server started, so that they match its scripts."""

from functools import cache

from django.conf import settings
from django.template import Origin
from django.template.loaders import filesystem

from games.pages.assets.versions import follows_edits


@cache
def texts_at_start() -> dict[str, str]:
    paths = (settings.BASE_DIR / "templates").rglob("*.html")
    return {str(path): path.read_text("utf-8") for path in paths}


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        if not follows_edits() and origin.name in texts_at_start():
            return texts_at_start()[origin.name]
        return str(super().get_contents(origin))
