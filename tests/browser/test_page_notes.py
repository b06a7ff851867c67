"""A PDF that is dropped on the editor, and the draft of a note under its page."""

import base64

from playwright.sync_api import expect

from tests.browser.test_page_editor import notebook_of
from tests.campaigns.pictures.files import pdf

DROP = """(target, encoded) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], "map.pdf", { type: "application/pdf" }));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_dropped_pdf_is_saved_and_a_note_outlives_a_reload(server, browsers):
    page, new = notebook_of(server, browsers, "Annotator")
    page.goto(f"{new}?title=Mill")
    page.locator("#page-text").evaluate(DROP, base64.b64encode(pdf("red", "blue")).decode())
    page.get_by_role("button", name="Save").click()
    expect(page.locator("article .page-text img")).to_have_count(2)

    page.get_by_text("Add a note").click()
    page.get_by_label("Your note").fill("Ask the miller")
    page.reload()
    page.get_by_text("Add a note").click()
    expect(page.get_by_label("Your note")).to_have_value("Ask the miller")
    page.locator("dialog").get_by_role("button", name="Save").click()
    expect(page.locator("article[id^=note-]")).to_contain_text("Ask the miller")
    assert "miller" not in page.evaluate("JSON.stringify(localStorage)")
