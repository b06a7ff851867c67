"""`--public-url` behind a real nginx, under a sub-path."""

import re

import pytest

from tests.config.evening import roll
from tests.factories import PASSWORD
from tests.proxies import behind_nginx
from tests.servers import submit, wait_for
from tests.streams import Stream


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with behind_nginx(tmp_path_factory.mktemp("proxy"), VEILLEE_HEARTBEAT_SECONDS=1) as running:
        yield running


@pytest.mark.parametrize("stripping", [False, True])
def test_the_host_founds_a_campaign_and_no_link_leaves_the_sub_path(tmp_path, stripping):
    with behind_nginx(tmp_path, stripping=stripping) as proxy:
        [link] = proxy.server.links
        assert link.startswith(f"{proxy.url}/jdr/")
        gaby = proxy.client(follow_redirects=True)
        welcome = submit(gaby, link, username="Gaby", password=PASSWORD)
        members = submit(gaby, welcome.url, name="The Salt Road", game="fukai", language="en")
        assert f"{proxy.url}/jdr/join/" in members.text
        paths = set(re.findall(r'(?:href|src|action|hx-get|hx-post)="(/[^"]*)"', members.text))
        assert {path.split("/")[1] for path in paths} == {"jdr"}
        assert {gaby.get(path).status_code for path in paths if "/static/" in path} == {200}
        assert {(cookie.secure, cookie.path) for cookie in gaby.cookies.jar} == {(True, "/jdr/")}
        assert "max-age" in members.headers["Strict-Transport-Security"]


def test_the_sub_path_without_its_slash_leads_to_the_site(proxy):
    assert proxy.client().get("/jdr").headers["Location"].startswith("/jdr/sign-in/")


def test_rolls_and_heartbeats_come_through_unbuffered(proxy):
    campaign = proxy.server.run('result = SeatFactory(name="Bob", role="gm").campaign.public_id')
    signed_in = proxy.server.client("Bob")
    bob = proxy.client(cookies=signed_in.cookies, headers=signed_in.headers)
    bob.base_url = f"{proxy.url}/jdr"
    bob.headers["Origin"] = proxy.url
    with Stream(bob, campaign) as screen:
        assert roll(bob, campaign, "through nginx").status_code == 204
        screen.wait_for("through nginx")
        wait_for(lambda: screen.heartbeats, "a heartbeat")
    assert screen.connections == 1
    assert set(re.findall(r'href="/(\w+)', screen.text)) == {"jdr"}


def test_a_guesser_waits_alone_whatever_address_they_claim(proxy):
    proxy.server.run('UserFactory(username="Gaby"); UserFactory(username="Alice")')

    def sign_in(address, name, password, claimed="127.0.0.9"):
        client = proxy.client(address, headers={"X-Forwarded-For": claimed})
        return submit(client, "/jdr/sign-in/", username=name, password=password).status_code

    for guess in range(10):
        sign_in("127.0.0.2", "GABY" if guess % 2 else "gaby", "wrong", f"127.0.1.{guess}")
    assert sign_in("127.0.0.2", "Gaby", PASSWORD) == 429
    assert sign_in("127.0.0.2", "Alice", PASSWORD) == 302
    assert sign_in("127.0.0.3", "Gaby", PASSWORD) == 302


def test_a_link_stays_out_of_every_log_even_when_it_fails(proxy):
    [link] = proxy.server.links
    token = link.split("/")[-2]
    before = len(proxy.server.output)
    assert proxy.client().get(link).status_code == 200
    assert proxy.client().post(link).status_code == 403
    logged = proxy.server.output[before:] + (proxy.folder / "access.log").read_text()
    assert "/setup/[hidden]/" in logged
    assert token not in logged
