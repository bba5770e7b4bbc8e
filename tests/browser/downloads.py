"""What a page fetches over the network."""

from urllib.parse import urlsplit


class Downloads:
    """`sizes` has the bytes by path from now on, headers included. The cache's part is left out."""

    def __init__(self, page):
        self.sizes = {}
        self._paths = {}
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.requestWillBeSent", self._note_request)
        network.on("Network.loadingFinished", self._note_size)

    def _note_request(self, event):
        self._paths[event["requestId"]] = urlsplit(event["request"]["url"]).path

    def _note_size(self, event):
        path, size = self._paths.get(event["requestId"]), event["encodedDataLength"]
        if path and size:
            self.sizes[path] = self.sizes.get(path, 0) + size
