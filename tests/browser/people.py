"""People who use the site in French, through nothing but its pages, with or without JavaScript.

gm, players = gather(browsers, site, "Fukai", ["Aline"], javascript=False)
players[0].create_suggested("Asbel")
with gm.at_most(taps=2):
    gm.tap("Demander un test")
    gm.submit()
"""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.reaching import bearing, common_check, roll_button, uncover
from tests.factories import PASSWORD

LAPTOP, PHONE = 1280, 360


class Person:
    """One person's browser. It counts their taps, and the screens that they go through."""

    def __init__(self, browsers, site, width, javascript=True):
        self.page = browsers.open(server=site, language="fr", width=width, javascript=javascript)
        self.javascript = javascript
        self.taps = self.screens = 0
        self.page.on("domcontentloaded", self._count_screen)

    def _count_screen(self, page):
        self.screens += 1

    @contextmanager
    def at_most(self, *, taps=None, screens=None):
        self.taps = self.screens = 0
        yield
        assert taps is None or self.taps <= taps, f"{self.taps} taps"
        assert screens is None or self.screens <= screens, f"{self.screens} screens"

    @property
    def form(self):
        """The action just opened: in the dialog, or without JavaScript on a page of its own."""
        return self.page.locator("form.action[id^=dialog-]:visible")

    @property
    def latest(self):
        """The newest entry of the log."""
        return self.page.locator("#log .entry").first

    def tap(self, target, within=None):
        """A locator, or else the link, button, choice or drawer that bears these words."""
        if isinstance(target, str):
            target = self.uncover(bearing(within or self.page, target))
        target.click()
        self.taps += 1

    def uncover(self, controls):
        return uncover(controls, self.tap)

    def go_to(self, pane):
        """On a phone: "play", "party", "my-sheet" or "journal"."""
        self.tap(self.page.locator(f".thumb-bar [href$='#{pane}']"))

    def open_check(self):
        """The game's own check, from the Roll button."""
        self.tap(self.uncover(self.page.locator("#roll-button")))
        expect(self.form).to_be_visible()
        return self.form

    def pick_check(self, name):
        """Roll a common check, or ask for it, from the form just opened."""
        self.tap(common_check(self.form, name))
        expect(self.form).to_have_count(0)

    def open_dice(self):
        if not self.page.locator("#page-dice").is_visible():
            self.tap(self.page.locator("#dice-menu > summary"))
        return self.page.locator("#page-dice")

    def row(self, name):
        """A character's row, with the GM's number and buttons."""
        return self.page.locator("#party .row", has_text=name).first

    def type(self, label, text, within=None):
        self.uncover((within or self.page).get_by_label(label)).fill(text)

    def submit(self):
        """Send the action just opened, which must be accepted."""
        self.tap(self.uncover(self.form.locator("button[id$=-submit]")))
        expect(self.form).to_have_count(0)

    def look(self):
        """Without JavaScript, news comes by loading the page again."""
        if not self.javascript:
            self.page.reload()
        return self.page

    def sign_up(self, link, name):
        self.page.goto(link)
        self.type("Votre nom", name)
        self.type("Mot de passe", PASSWORD)
        self.tap(self.page.locator("main button.primary"))

    def found_campaign(self, game):
        """Returns the invitation."""
        self.type("Nom de la campagne", "La Route du sel")
        self.tap(game)
        self.tap("Créer la campagne")
        return self.page.locator("#link").input_value()

    def create_suggested(self, name, build=0):
        self.tap(self.page.locator(".suggestions button").nth(build))
        self.type("Nom du personnage", name)
        self.tap("Continuer")
        self.tap("Créer ce personnage")
        expect(self.page.locator("#panel-party")).to_contain_text(name)

    def request(self, about=""):
        """The one that waits for this person now, and not one that may follow it."""
        waiting = self.look().locator(".request.calling", has_text=about).first
        self.uncover(waiting)
        return self.page.locator(f"#{waiting.get_attribute('id')}.calling")

    def answer(self, about=""):
        """In one tap, with the server's dice."""
        request = self.request(about)
        self.tap(roll_button(request))
        expect(request).to_have_count(0)

    def answer_with(self, faces, about=""):
        """With real dice, so that the test knows the result."""
        request = self.request(about)
        self.tap("Options", request)
        self.type("Vrais dés", faces, self.form)
        self.submit()
        expect(request).to_have_count(0)

    def allow_real_dice(self):
        self.tap("Réglages")
        self.page.locator("[name=typed_dice]").check()
        self.tap(self.page.locator("main button.primary").first)
        self.tap("Table")

    def fits_the_screen(self):
        width = self.page.evaluate("document.documentElement.scrollWidth")
        return width <= self.page.viewport_size["width"]


def gather(browsers, site, game, names, javascript=True):
    """On a new site, a GM at the table and players about to create their characters."""
    gm = Person(browsers, site, LAPTOP, javascript)
    with gm.at_most(screens=3):
        gm.sign_up(site.links[0], "Gaëlle")
        invitation = gm.found_campaign(game)
    gm.allow_real_dice()
    players = [Person(browsers, site, PHONE, javascript) for _ in names]
    for player, name in zip(players, names, strict=True):
        player.sign_up(invitation, name)
    return gm, players
