from playwright.sync_api import expect

from tests.factories import PASSWORD

FOUND = """
    from campaigns.lifecycle import found_campaign
    user = UserFactory(username={!r})
    seat = found_campaign(user=user, name="Dunes", game="fukai", language="en")
    result = [
        reverse("members", args=[seat.campaign.public_id]),
        seat.campaign.invitations.get().get_absolute_url(),
    ]
"""


def test_a_link_is_copied_and_followed_over_plain_http(server, browsers):
    members, _ = server.run(FOUND.format("Inviter"))
    gm = browsers.open("Inviter", lan=True)
    gm.goto(members)
    assert gm.evaluate("navigator.clipboard === undefined")
    gm.get_by_role("button", name="Copy the link").click()
    expect(gm.get_by_role("button", name="Link copied")).to_be_visible()
    gm.get_by_text("Add a player who has no phone").click()
    gm.get_by_label("The player’s name").press("ControlOrMeta+V")
    link = gm.get_by_label("The player’s name").input_value()
    assert link == gm.locator("#link").input_value()

    guest = browsers.open(lan=True, width=360, javascript=False)
    guest.goto(link)
    guest.get_by_label("Your name").fill("Invitee")
    guest.get_by_label("Password", exact=True).fill(PASSWORD)
    guest.get_by_role("button", name="Join the campaign").click()

    expect(gm.locator("#roster")).to_contain_text("Invitee")
    expect(gm.get_by_label("The player’s name")).to_be_focused()


def test_the_longest_name_fits_a_small_phone(server, browsers):
    name = "W" * 100
    members, invitation = server.run(FOUND.format(name))
    page = browsers.open(name, width=360, language="fr")
    for path in ("/", members, invitation):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_colours_follow_the_system_until_the_reader_chooses(browsers):
    page = browsers.open(theme="dark")
    page.goto("/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 18, 15)")
    page.get_by_role("button", name="Light").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 237, 223)")


WAITING = """
    from campaigns import invitations
    from campaigns import membership
    from rules import fukai
    from tests.factories import make_character

    gm = SeatFactory(name="Returner", role="gm")
    waiting = membership.add_seat(gm=gm, name="Aliénor")
    make_character(Seat.objects.get(pk=waiting.pk), "Teto", fukai.non_player(8))
    result = [gm.campaign.get_absolute_url(), invitations.invite(gm=gm).get_absolute_url()]
"""


def test_a_player_asks_for_her_waiting_seat_and_gets_it_without_reloading(server, browsers):
    table, invitation = server.run(WAITING)
    gm = browsers.open("Returner")
    gm.goto(table)
    player = browsers.open(width=390)
    player.goto(invitation)
    player.get_by_label("Your name").fill("Aliénor")
    player.get_by_label("Password", exact=True).fill(PASSWORD)
    player.get_by_role("button", name="Join the campaign").click()
    expect(player.get_by_role("radio", name="Aliénor Teto")).to_be_checked()
    player.get_by_role("button", name="Continue").click()
    expect(player.get_by_text("as soon as the GM agrees")).to_be_visible()

    gm.get_by_role("link", name="Answer the request").click()
    gm.get_by_role("button", name="Give the seat").click()
    expect(gm.locator("#roster")).not_to_contain_text("(2)")
    expect(player.get_by_text("as soon as the GM agrees")).to_be_hidden()
    expect(player.locator("#panel-my-sheets")).to_contain_text("Teto")
