"""Between two adventures: sharing gear, gaining a level, and a page of the notebook."""

from playwright.sync_api import expect

from tests.browser.people import gather
from tests.servers import serving
from tests.sessions.features.test_roster import picture


def share_an_item(aline, bruno):
    for player in (aline, bruno):
        player.tap("Fiche")
    item = aline.page.locator(".sheet details[id^=item-]").first
    name = item.locator("summary b").inner_text()
    aline.tap(item.locator("summary"))
    aline.tap("Donner", item)
    aline.tap("Sac du groupe", aline.form)
    aline.submit()
    in_the_bag = bruno.page.locator("#party-bag details", has_text=name)
    bruno.tap(in_the_bag.locator("summary"))
    bruno.tap(in_the_bag.locator("a[href*=give-item]"))
    bruno.submit()
    expect(bruno.page.locator(".sheet")).to_contain_text(name)
    expect(aline.page.locator("#party-bag details")).to_have_count(0)


def gain_a_level(gm, aline):
    """Asbel starts at 20 PV; he adds 3, and 4 more as VIG goes from d8 to d10."""
    gm.tap("Accorder un niveau")
    gm.submit()
    aline.tap("Monter de niveau", aline.page.locator(".sheet"))
    aline.tap("+3 PV, +0 PE", aline.form)
    aline.tap("VIG d8 → d10", aline.form)
    aline.submit()
    expect(gm.page.locator(".vitals", has_text="Asbel")).to_contain_text("27/27")


def show_a_page(gm, aline, bruno):
    gm.tap("Carnet")
    gm.tap("Nouvelle page")
    gm.page.locator("#editor [name=title]").fill("La carte du col")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": picture().read()}
    gm.page.locator("#editor [type=file]").last.set_input_files(file)
    expect(gm.page.locator("#editor img").first).to_be_attached()
    gm.tap("Enregistrer")
    gm.tap("Montrer")
    gm.tap("Aline", gm.form)
    gm.submit()
    aline.go_to("play")
    handout = aline.page.get_by_role("img", name="La carte du col")
    handout.scroll_into_view_if_needed()
    expect(handout).to_have_js_property("naturalWidth", 8)
    assert "La carte du col" not in bruno.page.content()


def test_a_party_shares_gear_gains_a_level_and_reads_a_handout(browsers, tmp_path):
    with serving(tmp_path) as site:
        gm, (aline, bruno) = gather(browsers, site, "Fukai", ["Aline", "Bruno"])
        aline.create_suggested("Asbel")
        bruno.create_suggested("Sélène", build=2)
        share_an_item(aline, bruno)
        gain_a_level(gm, aline)
        show_a_page(gm, aline, bruno)
