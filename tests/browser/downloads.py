"""What a page's scripts and styles weigh."""

import gzip
from urllib.parse import urlsplit


class Downloads:
    """Notes the scripts and styles that a page fetches from now on."""

    def __init__(self, page):
        self.paths = set()
        page.on("response", self._note)

    def _note(self, response):
        if response.request.resource_type in ("script", "stylesheet"):
            self.paths.add(urlsplit(response.url).path)

    def sizes(self, site, locale):
        """Bytes by path. Each file is gzipped by itself, as it travels."""
        language = {"Accept-Language": locale}
        texts = {path: site.get(path, headers=language)[1] for path in self.paths}
        return {path: len(gzip.compress(text.encode())) for path, text in texts.items()}
