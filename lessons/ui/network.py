"""Where other devices can reach this computer, found without sending anything; and QR codes for it."""

from __future__ import annotations

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
import segno
from markupsafe import Markup

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "utun", "tun", "wg")


def local_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of real network cards first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (ip_address(entry.address).is_loopback or ip_address(entry.address).is_link_local)
    ]
    return [address for _, address in sorted(found)]


def shareable(url: str, listening_on: str) -> list[str]:
    """What to give others in place of the browser's own `url`; nothing if only this computer can connect."""
    parts = urlsplit(url)
    if parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        return [f"{parts.scheme}://{parts.netloc}"]
    port = f":{parts.port}" if parts.port else ""
    return [f"{parts.scheme}://{host}{port}" for host in local_addresses() if listening_on in EVERYWHERE]


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    return Markup(
        segno.make_qr(link, error="m").svg_inline(omitsize=True, dark="#000", light="#fff", border=3)
    )
