"""Reaching a control as a person does: by opening the pane, menu, drawer or fold that hides it."""

from playwright.sync_api import Locator, expect

PANES = {
    "stage": ("#stage", "[href$='#play']"),
    "roll": ("#roll", "[href$='#play']"),
    "party": ("#party", "[href$='#party']"),
    "my-sheet": ("#my-sheet", "[href$='#my-sheet']"),
    "journal": ("#page-note", "[href$='#journal']"),
}
"""What a phone may hide, what shows that it is open, and the link under the thumb that opens it."""
COVERS = (
    "xpath=ancestor::details[not(@open)]/summary"
    " | ancestor-or-self::article[contains(@class, 'folded')]"
    "/preceding-sibling::details[1][not(@open)]/summary"
)


def uncover(controls, click=Locator.click):
    """The first of these in sight."""
    page, shown = controls.page, controls.filter(visible=True)
    expect(controls.first).to_be_attached()
    page.wait_for_load_state()  # Until its styles have come, a page hides nothing.
    for pane, (sign, link) in PANES.items():
        if shown.count():
            return shown.first
        holder = controls.locator(f"xpath=ancestor-or-self::*[@id='{pane}']")
        opener = page.locator(".thumb-bar").locator(link)
        if holder.count() and opener.is_visible() and not page.locator(sign).is_visible():
            click(opener)
            expect(page.locator(sign)).to_be_visible()
    covers = controls.locator(COVERS).filter(visible=True)
    while not shown.count() and covers.count():
        click(covers.first)
    return shown.first


def bearing(scope, words):
    """The links, buttons, choices and drawers that bear these words, in sight or not."""
    page = getattr(scope, "page", scope)
    controls = scope.locator("a, button, label, summary")
    text = page.get_by_text(words, exact=True)
    titled = page.get_by_title(words, exact=True)
    return controls.and_(text.or_(titled)).or_(controls.filter(has=text))


def tap(scope, words):
    uncover(bearing(scope, words)).click()


def roll_button(request):
    """The one that answers a request at one tap."""
    return request.locator(".answer .roll-buttons button").first


def open_check(page, *, in_full=False):
    """The game's own check: its common ones, or the whole form."""
    uncover(page.locator("#roll-button")).click()
    form = page.locator("#dialog-check")
    if in_full:
        form.locator(".full-form > summary").click()
    return form


def common_check(form, name):
    """The button that rolls it, or asks for it, at one tap."""
    return form.locator(".shortcut", has=form.page.get_by_text(name, exact=True))


def say(page, words):
    field = uncover(page.locator("#page-note-text"))
    field.fill(words)
    field.press("Enter")
