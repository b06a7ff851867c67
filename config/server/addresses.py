"""Where people find the site: its public address, or this machine's on the home network."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import psutil

from config.terminal import HostingError
from config.terminal import gettext as _

HOME_RANGES = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
VIRTUAL_INTERFACE = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|lxc|lxd|u?tun|tap|tailscale|wg|zt",
    re.IGNORECASE,
)
HOST = re.compile(r"[a-z0-9.-]+|\[[0-9a-f:]+\]")
SUB_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


@dataclass(frozen=True)
class PublicAddress:
    origin: str
    """As a browser sends it: in lower case, and without the scheme's usual port."""
    host: str
    sub_path: str
    """Empty, or like `/veillee`."""

    @property
    def secure(self) -> bool:
        return self.origin.startswith("https:")


def parse_public_address(url: str) -> PublicAddress:
    message = _("“%(url)s” is not an address like https://example.org or https://example.org/jdr.")
    refusal = HostingError(message % {"url": url})
    try:
        parts = urlsplit(url.strip())
        name, port = parts.hostname or "", parts.port
        host = f"[{name}]" if ":" in name else name.encode("idna").decode()
    except ValueError as error:
        raise refusal from error
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    sub_path = parts.path.rstrip("/")
    if not (usual_port and HOST.fullmatch(host) and SUB_PATH.fullmatch(sub_path)):
        raise refusal
    if parts.query or parts.fragment or "@" in parts.netloc:
        raise refusal
    suffix = "" if port in {None, usual_port} else f":{port}"
    return PublicAddress(f"{parts.scheme}://{host}{suffix}", host, sub_path)


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its interfaces, the likeliest for a phone first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    return [
        str(address)
        for _name, address in sorted(found, key=lambda pair: _unlikeliness(*pair))
        if not (address.is_loopback or address.is_link_local)
    ]


def _unlikeliness(interface: str, address: IPv4Address) -> tuple[bool, list[bool]]:
    return bool(VIRTUAL_INTERFACE.match(interface)), [address not in net for net in HOME_RANGES]
