"""What the notebook's editor does with its script: completion, pictures, and drafts."""

import base64

from playwright.sync_api import expect

from tests.sessions.features.test_roster import picture

PASTE = """encoded => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "sketch.png", { type: "image/png" }));
    editor.text.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def notebook_of(server, browsers, name):
    path = server.run(f'result = SeatFactory(name="{name}").campaign.get_absolute_url()')
    return browsers.open(name, lan=True), f"{path}notebook/new/"


def test_a_link_is_completed_and_a_picture_pasted_while_typing_goes_on(server, browsers):
    page, new = notebook_of(server, browsers, "Scribe")
    page.goto(f"{new}?title=Épée noire")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("h1")).to_have_text("Épée noire")
    page.goto(f"{new}?title=Forge")
    text = page.locator("#page-text")
    text.press_sequentially("- [[epe")
    expect(page.get_by_role("option", name="Épée noire")).to_be_visible()
    text.press_sequentially("\n\n")
    page.evaluate(PASTE, base64.b64encode(picture().read()).decode())
    page.keyboard.type(" drawn")
    expect(page.locator("#editor-preview li img")).to_have_js_property("naturalWidth", 8)
    expect(page.locator("#editor-preview li")).to_have_text(["Épée noire", "drawn"])
    expect(text).to_be_focused()


def test_a_draft_outlives_a_lost_connection_but_neither_a_save_nor_signing_out(server, browsers):
    browsers.tolerate("ERR_INTERNET_DISCONNECTED")
    page, new = notebook_of(server, browsers, "Drafter")
    page.goto(f"{new}?title=Mill")
    page.locator("#page-text").fill("An evening’s work")
    page.context.set_offline(True)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#editor-warning")).to_contain_text("Not saved")
    page.context.set_offline(False)
    page.goto(new)
    page.get_by_role("button", name="Take up this draft").click()
    page.keyboard.press("Control+s")
    expect(page.locator("h1")).to_have_text("Mill")
    expect(page.locator("article")).to_contain_text("An evening’s work")
    stored = "JSON.stringify(localStorage)"
    assert "evening" not in page.evaluate(stored)

    page.goto(new)
    page.locator("#page-text").fill("For my eyes only")
    expect(page.locator("#editor-status")).to_contain_text("Draft kept")
    with page.expect_navigation():
        page.locator("form[action$='/sign-out/']").evaluate("form => form.requestSubmit()")
    assert "my eyes" not in page.evaluate(stored)
