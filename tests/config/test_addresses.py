import os
import socket
from types import SimpleNamespace

import psutil
import pytest

from config.commands import serve
from config.server.addresses import PublicAddress, lan_addresses, parse_public_address
from config.terminal import HostingError


@pytest.mark.parametrize(
    ("url", "origin", "host", "sub_path"),
    [
        ("https://example.org", "https://example.org", "example.org", ""),
        (" HTTPS://Example.org:443/ ", "https://example.org", "example.org", ""),
        ("https://example.org:8443/a/b/", "https://example.org:8443", "example.org", "/a/b"),
        ("https://bücher.test", "https://xn--bcher-kva.test", "xn--bcher-kva.test", ""),
        ("http://[::1]:81", "http://[::1]:81", "[::1]", ""),
    ],
)
def test_a_public_address_is_written_as_a_browser_sends_it(url, origin, host, sub_path):
    assert parse_public_address(url) == PublicAddress(origin, host, sub_path)


@pytest.mark.parametrize(
    "url",
    [
        *(
            "example.org",
            "ftp://example.org",
            "https://",
            "https://a b",
            "https://[",
            "https://a:x",
        ),
        *("https://a/?b", "https://a/#b", "https://me@a", "https://a/b c", "https://a/../b"),
    ],
)
def test_anything_else_is_refused(url):
    with pytest.raises(HostingError):
        parse_public_address(url)


@pytest.fixture
def interfaces(monkeypatch):
    def plug(down=(), **addresses):
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in addresses.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    monkeypatch.setattr(os, "environ", {})
    return plug


def test_the_wifi_comes_before_virtual_machines_and_tunnels(interfaces):
    interfaces(
        lo="127.0.0.1",
        virbr0="192.168.122.1",
        tailscale0="100.64.0.7",
        eth0="192.168.0.9",
        eth1="169.254.3.3",
        wlan0="10.0.0.12",
        down=["eth0"],
    )
    assert lan_addresses() == ["10.0.0.12", "192.168.122.1", "100.64.0.7"]


def test_links_carry_the_address_of_the_home_network(interfaces):
    interfaces(lo="127.0.0.1", wlan0="192.168.1.20")
    serve.open_to_lan(8000)
    assert os.environ["VEILLEE_LINK_ORIGIN"] == "http://192.168.1.20:8000"


def test_a_machine_on_no_network_says_so(interfaces):
    interfaces(lo="127.0.0.1")
    with pytest.raises(HostingError, match="Wi-Fi"):
        serve.open_to_lan(8000)
