"""A site's address or a table's link, as people paste them."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

_IS_SECURE = {"http": False, "ws": False, "https": True, "wss": True}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Address(NamedTuple):
    host: str  # with its port
    is_secure: bool
    table: int | None

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.is_secure else 'ws'}://{self.host}/ws/"

    def link_to(self, table: int) -> str:
        return f"{'https' if self.is_secure else 'http'}://{self.host}/t/{table}/"


def read_address(text: str) -> Address:
    text = text.strip()
    url = urlsplit(text if "://" in text else f"//{text}")
    table = re.fullmatch(r"/t/(\d+)(/watch)?/?", url.path)
    is_site = url.path.strip("/") in ("", "ws")
    if not url.hostname or url.port == 0 or url.scheme not in ("", *_IS_SECURE):
        raise ValueError(f"{text} is not an address such as https://okey.example.org")
    if not (table or is_site):
        raise ValueError(f"{text} is neither a site's front page nor a table's link")
    is_secure = _IS_SECURE.get(url.scheme, url.hostname not in _THIS_MACHINE)
    return Address(url.netloc, is_secure, int(table[1]) if table else None)
