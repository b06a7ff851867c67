"""A page that is being read follows what the GM reveals and takes back."""

from playwright.sync_api import expect

WRITTEN = """
from sessions.features.notebook.saving import save_page
from sessions.frame.journal.storage import playing

gm = SeatFactory(name="Teller", role="gm")
for name in ("Confidant", "Bystander"):
    SeatFactory(name=name, campaign=gm.campaign)
with playing(gm) as play:
    port = save_page(play, title="Port", text="Busy ||with smugglers||.", everyone=True)
    page = save_page(play, title="Captain", text="Limps ||since [[Port]]||.", everyone=True)
result = reverse("page", args=[gm.campaign.public_id, page.id])
"""


def test_one_click_reveals_a_few_words_to_one_reader_as_they_read(server, browsers):
    path = server.run(WRITTEN)
    gm, confidant, bystander = (browsers.open(one) for one in ("Teller", "Confidant", "Bystander"))
    for page in (gm, confidant, bystander):
        page.goto(path)
    gm.get_by_role("button", name="Reveal to Confidant").click()
    expect(confidant.locator(".page-text")).to_contain_text("since Port")
    expect(bystander.locator(".page-text")).to_have_text("Limps.")

    gm.get_by_text("See as").click()
    gm.get_by_role("link", name="Confidant", exact=True).click()
    gm.locator(".page-text").get_by_role("link", name="Port").click()
    expect(gm.locator(".page-text")).to_have_text("Busy.")

    gm.goto(path)
    gm.get_by_role("button", name="Hide again").click()
    expect(confidant.locator(".page-text")).to_have_text("Limps.")
