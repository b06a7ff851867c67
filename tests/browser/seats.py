"""A Fukai table for the tests of live pages: the GM acts over HTTP, and a player watches."""

from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.servers import SIGN_IN

SEED = """
from rules import fukai
campaign = CampaignFactory()
gm, player = (SeatFactory(campaign=campaign, role=role, name=f"{role} {campaign.public_id}")
              for role in ("gm", "player"))
hero = make_character(player, "Tess", fukai.non_player(6))
exec(SIGN_IN.format(names=[gm.name, player.name]))
result += campaign.get_absolute_url(), hero.public_id, player.public_id
"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@dataclass
class Table:
    path: str
    gm: object
    cookies: dict
    hero: str
    seat: str

    def do(self, action, **fields):
        response = self.gm.post(f"{self.path}do/{action}/", data=fields)
        assert response.status_code == 303, response.text


@contextmanager
def laid_table(server):
    gm_cookies, player_cookies, path, hero, seat = server.run(f"SIGN_IN = {SIGN_IN!r}{SEED}")
    with server.client(cookies=gm_cookies) as client:
        yield Table(path, client, player_cookies, hero, seat)


def sit(page, table):
    page.goto(table.path)
    expect(page.locator("#live")).to_have_attribute("data-state", "live")
    return page
