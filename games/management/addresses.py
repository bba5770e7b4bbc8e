"""The address that others on the network should open, read from this machine's interfaces."""

from collections.abc import Iterable
from io import StringIO
from ipaddress import IPv4Address

import ifaddr
import segno

VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "tun", "utun", "wg")
WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def own_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return likeliest_first(
        (a.name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """A home network comes before a public address, and both before a container's or a VPN's."""
    ranked = [
        (address.is_link_local, name.startswith(VIRTUAL), not address.is_private, text)
        for name, text in interfaces
        if not (address := IPv4Address(text)).is_loopback
    ]
    return [rank[-1] for rank in sorted(ranked)]


def invitation(urls: list[str], *, coloured: bool) -> str:
    """Without colours, the code reads rightly on a dark background."""
    if not urls:
        return "This machine is on no network, so nobody else can open the site yet."
    code = StringIO()
    segno.make_qr(urls[0]).terminal(code, compact=True)
    lines = code.getvalue().splitlines()
    if coloured:
        lines = [f"{WHITE_ON_BLACK}{line}{PLAIN}" for line in lines]
    others = [f"If that does not open, try {' or '.join(urls[1:])}"] if urls[1:] else []
    return "\n".join([f"Others should open {urls[0]} or scan this code:", *lines, *others])
