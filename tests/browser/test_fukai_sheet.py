from playwright.sync_api import expect

SEATED = """
    seat = SeatFactory(name={!r})
    result = reverse("create-character", args=[seat.campaign.public_id])
"""
LADEN = """
    from rules import fukai
    from tests.factories import make_character
    seat, long = SeatFactory(name="Laden"), "W" * 100
    sheet = fukai.Sheet(
        statuses={"sick": fukai.Status(6)},
        talents={"t": fukai.Talent(name=long, text=long)},
        items={"i": fukai.Item(name=long, quantity=9999, weapon=fukai.Weapon())},
        spells={"s": fukai.Spell(long, 1)},
        effects={"e": fukai.Effect("VIG", 1, long)},
        coins=10**9,
        may_raise=True,
    )
    character = make_character(seat, long, sheet)
    result = [character.get_absolute_url(), seat.campaign.get_absolute_url()]
"""
CROPPED = """() => [...document.querySelectorAll(".sheet *")].filter((part) => {
    const edge = Math.min(part.closest(".sheet").getBoundingClientRect().right, innerWidth);
    return !part.closest(".menu-items") && part.getBoundingClientRect().right > edge;
}).map((part) => part.outerHTML.slice(0, 80))"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_choices_count_as_they_are_made_and_follow_to_another_device(server, browsers):
    start = server.run(SEATED.format("Chooser"))
    phone = browsers.open("Chooser", width=360)
    phone.goto(start)
    phone.get_by_role("link", name="Build step by step").click()
    phone.get_by_role("radio", name="Attack").check()
    press(phone, "Continue")
    phone.get_by_role("group", name="Vigour").get_by_label("d8").check()
    expect(phone.locator("#figures")).to_have_text("Points left −2 PV 20 PE 12")
    phone.go_back()
    expect(phone.get_by_role("radio", name="Attack")).to_be_checked()

    laptop = browsers.open("Chooser", javascript=False)
    laptop.goto(start)
    laptop.get_by_role("link", name="Pick up where you left off").click()
    laptop.get_by_role("group", name="Spirit").get_by_label("d4").check()
    for heading in ("What have you learnt?", "What do you carry?", "Who is this character?"):
        press(laptop, "Continue")
        expect(laptop.get_by_role("heading", level=1)).to_have_text(heading)
    laptop.get_by_label("The character’s name").fill("Yupa")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_text("You can take 2 more talents.")).to_be_visible()
    press(laptop, "Create this character")
    expect(laptop.locator("#my-sheet")).to_contain_text("20/20")


def test_a_suggested_character_is_hurt_in_two_taps(server, browsers):
    start = server.run(SEATED.format("Hasty"))
    page = browsers.open("Hasty", width=360)
    page.goto(start)
    press(page, "The protector")
    page.get_by_label("The character’s name").fill("Mito")
    press(page, "Continue")
    press(page, "Create this character")
    page.get_by_role("link", name="Sheet", exact=True).click()
    page.get_by_role("link", name="− PV").click()
    page.get_by_role("dialog").get_by_role("button", name="3", exact=True).click()
    expect(page.locator("#my-sheet")).to_contain_text("17/20")


def test_the_fullest_sheet_is_never_cropped(server, browsers):
    sheet, table = server.run(LADEN)
    page = browsers.open("Laden", language="fr")
    for path, width in ((sheet, 360), (f"{table}#my-sheet", 360), (table, 1280)):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path)
        page.evaluate(
            "document.querySelectorAll('.fukai-line').forEach((line) => line.open = true)"
        )
        assert page.evaluate(CROPPED) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
