from playwright.sync_api import expect

from tests.browser.reaching import uncover
from tests.factories import PASSWORD
from tests.proxies import behind_nginx


def test_the_home_network_is_an_insecure_origin_and_loopback_is_not(browsers):
    for lan in (True, False):
        page = browsers.open(lan=lan)
        assert page.goto("/healthz").ok
        assert page.evaluate("isSecureContext") is not lan


def test_the_table_is_live_behind_nginx_under_a_sub_path(browsers, tmp_path):
    with behind_nginx(tmp_path) as proxy:
        table = proxy.server.run('result = SeatFactory(name="Gaby").campaign.get_absolute_url()')
        page = browsers.open(server=proxy, ignore_https_errors=True)
        page.goto(table)
        page.locator("[name=username]").fill("Gaby")
        page.locator("[name=password]").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("#live")).to_have_attribute("data-state", "live")
        uncover(page.locator("#page-dice-notation")).fill("3d6+70")
        page.keyboard.press("Enter")
        expect(page.locator("#log .entry")).to_contain_text("70")
        assert page.url.startswith(f"{proxy.url}/jdr/c/")
        page.close()
