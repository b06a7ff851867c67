"""WCAG 2.2 AA, as axe-core checks it, in French, in both themes, on a phone and the GM's desk."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from campaigns.games import GAMES
from tests.guards.features import declared
from tests.servers import serving
from tests.sessions.features.discord.stand_in import StandIn

PHONE, DESK = 360, 1280
PANES = ["", "#journal", "#my-sheet", "#party"]
NO_ADDRESS_TO_OPEN = {
    *("export-campaign", "export-character", "export-csv", "export-json", "export-recap"),
    *("table-export", "handout", "portrait", "health", "arrivals", "allow-campaigns"),
    *("restore-seat", "revoke-invitation", "revoke-seat-invitation", "set-language", "set-theme"),
    *("sign-out", "star", "table-apply", "download-backup", "retry-backup", "revoke-reset-link"),
    *("take-seat", "turn-down-seat-request"),
    *(route for routes in declared("NO_PAGE") for route in routes.split()),
}
"""Files, fragments of pages that are checked, and routes that answer a POST with a redirect."""
AUDIT = """async (scope) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const root = document.documentElement, part = document.querySelector(scope), faults = [];
  // Axe will not judge a text's contrast over a gradient, so it gets the plain colour beneath.
  const plain = new CSSStyleSheet();
  plain.replaceSync("* { background-image: none !important; transition: none !important; }");
  document.adoptedStyleSheets = [plain];
  part.querySelectorAll("details:not(.menu)").forEach((details) => (details.open = true));
  // A pinned bar half covers whatever happens to be scrolled under it, so it rejoins the flow.
  const pinned = (one) => one.matches(".thumb-bar") || getComputedStyle(one).position === "sticky";
  for (const node of [...part.querySelectorAll("*")].filter(pinned)) node.style.position = "static";
  // Contrast is most of axe's work. Of the texts that are painted alike, it judges two.
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-sample]" }] });
  const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
  const isField = (node) => node.matches("input, select, textarea");
  const hasText = (node) => isField(node) || [...node.childNodes].some(isText);
  const sample = (node, above, counts) => {
    const { color, backgroundColor, opacity, fontSize, fontWeight } = getComputedStyle(node);
    const own = [node.tagName, node.classList, node.disabled, node.ariaHidden];
    const paint = [above, own, color, backgroundColor, opacity, fontSize, fontWeight].join();
    const shown = hasText(node) && node.checkVisibility({ visibilityProperty: true });
    if (shown) counts.set(paint, (counts.get(paint) ?? 0) + 1);
    node.toggleAttribute("data-sample", shown && counts.get(paint) <= 2);
    for (const child of node.children) sample(child, paint, counts);
  };
  const rules = { light: tags, dark: ["color-contrast", "link-in-text-block"] };
  for (const [theme, runOnly] of Object.entries(rules)) {
    root.dataset.theme = theme;
    sample(part, "", new Map());
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    for (const { id, impact, nodes } of (await axe.run(part, options)).violations) {
      if (!["serious", "critical"].includes(impact)) continue;
      const [{ html, failureSummary }] = nodes;
      faults.push(`${theme}, ${id} × ${nodes.length}: ${html}\\n${failureSummary}`);
    }
  }
  if (part.scrollWidth > part.clientWidth) faults.push(`scrolls sideways: ${part.scrollWidth} px`);
  return faults;
}"""
SHOW = """(html) => {
  document.getElementById("dialog-body").innerHTML = html;
  document.getElementById("dialog").showModal();
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        StandIn() as discord,
        serving(tmp_path_factory.mktemp("tour"), **discord.variables) as server,
    ):
        tour = server.run("from tests.browser.tour import plan; result = plan()")
        users = sorted({page["user"] for page in tour["pages"]} - {""})
        yield server, tour, dict(zip(users, server.sign_in(*users), strict=True))


@pytest.fixture
def screen(site, browsers):
    server, _, cookies = site

    def open_as(user, width=PHONE):
        page = browsers.open(
            cookies=cookies.get(user),
            server=server,
            language="fr",
            width=width,
        )
        page.add_init_script(AXE_SCRIPT)
        return page

    return open_as


def audit(page, what, scope="html"):
    return [f"{what}: {fault}" for fault in page.evaluate(AUDIT, scope)]


def test_the_tour_misses_no_action_and_no_kind_of_page(site):
    _, tour, _ = site
    assert tour["missed_actions"] == []
    assert set(tour["missed_routes"]) <= NO_ADDRESS_TO_OPEN


@pytest.mark.parametrize("game", ["", *GAMES], ids=lambda game: game or "signed out")
def test_every_kind_of_page_is_accessible(site, screen, game):
    stops = [stop for stop in site[1]["pages"] if stop["game"] == game]
    pages = {user: screen(user) for user in {stop["user"] for stop in stops}}
    faults = []
    for stop in stops:
        panes = PANES if stop["is_gm"] else PANES[:-1]
        for pane in panes if stop["route"] == "table" else [""]:
            page, url = pages[stop["user"]], stop["url"] + pane
            page.goto(url)
            faults += audit(page, f"{stop['user']} at {url}")
    assert stops
    assert not faults, "\n".join(faults)


def test_every_page_that_no_link_leads_to_is_accessible(site, screen):
    tour, faults = site[1], []
    page = screen(next(stop["user"] for stop in tour["pages"] if stop["is_gm"]))
    for rank, (route, html) in enumerate(tour["passing"]):
        answer = {"body": html, "content_type": "text/html; charset=utf-8"}
        page.route(f"**/passing/{rank}/", lambda call, _, answer=answer: call.fulfill(**answer))
        page.goto(f"/passing/{rank}/")
        assert page.evaluate("[...document.styleSheets].some((one) => one.cssRules.length)"), route
        faults += audit(page, route)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", GAMES)
def test_the_gms_desk_is_accessible(site, screen, game):
    tables = (s for s in site[1]["pages"] if (s["game"], s["route"]) == (game, "table"))
    stop = next(stop for stop in tables if stop["is_gm"])
    page = screen(stop["user"], DESK)
    page.goto(stop["url"])
    faults = audit(page, "the desk")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", GAMES)
def test_every_dialog_is_accessible(site, screen, game):
    tour = site[1]
    stop = next(s for s in tour["pages"] if (s["game"], s["route"]) == (game, "creation-step"))
    page, faults = screen(stop["user"]), []
    page.goto(stop["url"])
    for dialog in (dialog for dialog in tour["dialogs"] if dialog["game"] == game):
        page.evaluate(SHOW, dialog["html"])
        faults += audit(page, dialog["name"], "#dialog")
    assert not faults, "\n".join(faults)


def test_the_audit_finds_an_unnamed_button_a_faint_text_and_a_wide_page(screen):
    page = screen("")
    page.goto("/sign-in/")
    page.evaluate("""() => {
      const faint = Object.assign(document.createElement("p"), { textContent: "Faint" });
      Object.assign(faint.style, { color: "#333", minWidth: "500px" });
      document.querySelector("main").append(faint, document.createElement("button"));
    }""")
    found = "\n".join(audit(page, "planted"))
    for fault in ("light, button-name", "dark, color-contrast", "scrolls sideways"):
        assert fault in found
