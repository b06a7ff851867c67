"""Behind a proxy that holds streams back, pages stay live by long polling."""

import pytest
from playwright.sync_api import expect

from tests.browser.reaching import say
from tests.browser.seats import sit
from tests.servers import serving, wait_for
from tests.tunnels import tunnel_to


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With no heartbeat, so that only news can answer a poll."""
    variables = {"VEILLEE_HEARTBEAT_SECONDS": 3600, "VEILLEE_ACTIONS_PER_5_SECONDS": 100_000}
    with serving(tmp_path_factory.mktemp("site"), **variables) as running:
        yield running


@pytest.fixture
def tunnel(server):
    with tunnel_to(server) as running:
        yield running


@pytest.fixture
def page(browsers, tunnel, table):
    page = sit(browsers.open(server=tunnel, cookies=table.cookies, width=390), table)
    expect(page.locator("#live")).to_have_attribute("data-line", "poll")
    return page


def test_everything_arrives_once_and_in_order_though_an_answer_is_lost(
    browsers, tunnel, page, table
):
    browsers.tolerate("502")
    tunnel.to_lose = b">4<"
    for number in range(12):
        table.do("note", text=number)
    table.do("identity", character=table.hero, label="Tessa")
    say(page, "mine")
    expect(page.locator("#log .said")).to_have_text(["mine", *map(str, range(11, -1, -1))])
    expect(page.locator("#panel-party")).to_contain_text("Tessa")
    assert tunnel.to_lose is None


def test_a_secret_does_not_answer_a_players_poll(tunnel, page, table):
    def waits():
        return [text for path, text in tunnel.answered if "wait=1" in path]

    wait_for(lambda: any("wait=1" in path for path in tunnel.asked), "a poll to wait")
    table.do("note", text="secret", hidden="on")
    table.do("write-page", heading="secret")
    table.do("note", text="public")
    expect(page.locator("#log .said")).to_have_text(["public"])
    [answer] = waits()
    assert "secret" not in answer


def test_the_next_page_polls_at_once_and_a_removal_ends_it(tunnel, page, table):
    tunnel.asked.clear()
    sit(page, table)
    assert all("poll=" in path for path in tunnel.asked if "/stream/" in path)
    table.gm.post(f"{table.path}members/{table.seat}/remove/")
    expect(page.get_by_text("You no longer have access")).to_be_visible()
    expect(page.locator("#log")).to_have_count(0)


def test_the_hosts_page_tells_how_the_live_log_reaches_this_browser(browsers, server, tunnel):
    browsers.tolerate("ERR_FAILED")
    server.run('UserFactory(username="Hal", is_superuser=True)')
    page = browsers.open("Hal", server=server)
    check = page.locator("#stream-check > :visible")

    page.goto(f"{tunnel.url}/host/site/")
    expect(check).to_contain_text(["by long polling"])

    page.clock.install()
    page.clock.pause_at("2100-01-01")  # A busy machine must not pass for a tunnel.
    page.goto("/host/site/")
    expect(check).to_contain_text(["reaches this browser at once"])

    page.route("**/stream-check/*", lambda route: route.abort())
    page.reload()
    expect(check).to_contain_text(["does not reach this browser"])
