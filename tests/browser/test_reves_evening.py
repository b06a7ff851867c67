"""Two sessions of REVES in French: a brawl, a secret shot, then a chase that goes wrong."""

from playwright.sync_api import expect

from tests.browser.people import gather
from tests.browser.reaching import common_check
from tests.servers import serving

# A word is broken if its letters lie on two lines.
BROKEN_WORDS = """(root) => {
  const broken = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def entry(person, words):
    return person.page.locator("#log .entry", has_text=words).first


def choose(gm, label, option):
    gm.form.get_by_label(label).last.select_option(label=option)


def undo(gm, words):
    gm.tap("Annuler", entry(gm, words))
    gm.submit()


def change_health(gm, how, name, levels):
    gm.tap(how, gm.page.locator("#tools-menu"))
    gm.tap(name, gm.form)
    gm.type("Niveaux", str(levels), gm.form)
    gm.submit()


def throw(person, role, faces):
    person.tap("Vrais dés", person.page.locator(f"#chase-{role}"))
    person.type("Vrais dés", faces, person.form)
    person.submit()


def arrive(gm, aline, bruno):
    """Ana pilots with Agilité Excellent. Ben has Perception Excellent, Santé Bon and a coat."""
    aline.create_suggested("Ana", build=2)
    bruno.create_suggested("Ben", build=1)
    gm.tap("Nouveau PNJ")
    gm.type("Nom", "Rex", gm.form)
    for words in ("Arme à distance", "Véhicule individuel", "Montrer tout de suite aux joueurs"):
        gm.tap(words, gm.form)
    gm.type("Nom du véhicule", "Le Frelon", gm.form)
    gm.submit()


def keep_watch(gm, aline):
    gm.tap("Demander un test")
    for words in ("Ben", "Difficile", "Garder la difficulté secrète"):
        gm.tap(words, gm.form)
    gm.pick_check("Perception")
    aline.request()
    check = aline.open_check()
    expect(common_check(check, "Perception")).to_contain_text("Demandé")
    aline.tap(check.locator(".full-form > summary"))
    aline.tap(check.locator("label", has_text="Perception"))
    expect(check).to_contain_text("répond à une demande")
    aline.submit()
    expect(aline.page.locator(".request")).to_have_count(0)
    gm.tap("Révéler", entry(gm, "difficulté Difficile"))
    gm.submit()
    expect(aline.latest).to_contain_text("seuil 6")


def brawl(gm, bruno):
    gm.tap("Combat au contact")
    choose(gm, "Personnage", "Rex")
    expect(gm.form).to_contain_text("Mains nues")
    gm.tap("Ben", gm.form)
    gm.submit()
    request = bruno.request()
    change_health(gm, "Dégâts", "Rex", 9)
    expect(request).to_have_count(0)
    expect(gm.page.locator(".request")).to_contain_text("hors de combat")
    undo(gm, "Dégâts")
    bruno.tap("Esquiver", bruno.request())
    expect(gm.latest).to_contain_text("Ben tente d’esquiver")


def shoot_in_secret(gm, bruno):
    change_health(gm, "Dégâts", "Ben", 3)
    expect(bruno.latest).to_contain_text("2 niveaux de dégâts · la protection en arrête 1")
    gm.tap("Combat à distance")
    choose(gm, "Personnage", "Rex")
    expect(gm.form.get_by_label("Rex", exact=True)).to_have_count(0)
    for words in ("Ben", "À bout portant", "Options et règles"):
        gm.tap(words, gm.form)
    choose(gm, "Qui verra ce jet", "Le MJ seul")
    gm.submit()
    change_health(gm, "Soins", "Ben", 9)
    expect(bruno.latest).to_contain_text("2 niveaux de soins")
    gm.tap("Révéler", entry(gm, "bout portant"))
    expect(gm.form).to_contain_text("telle qu’elle est : Bon → Moyen")
    gm.submit()
    expect(bruno.latest).to_contain_text("Santé Bon → Moyen")
    undo(gm, "Bon → Moyen")
    expect(bruno.page.locator("#log")).not_to_contain_text("bout portant")
    gm.tap("Clore la séance")
    gm.submit()


def give_chase(gm, aline, bruno):
    gm.tap("Lancer une poursuite")
    choose(gm, "Canonnier", "Ben")
    gm.submit()
    throw(aline, "quarry", "4 4")
    gm.tap("Difficulté de la scène")
    gm.tap("Difficile", gm.form)
    gm.submit()
    throw(gm, "pursuer", "3 3")
    expect(aline.latest).to_contain_text("seuil 9, marge 1")
    settings = aline.page.context.new_cdp_session(aline.page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(aline.page.locator("html")).to_have_css("font-size", "32px")
    expect(aline.page.locator("#chase .decision")).to_be_visible()
    assert aline.page.locator("#chase").evaluate(BROKEN_WORDS) == []
    assert aline.fits_the_screen()
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    aline.tap("Garder la distance → Moyenne")
    change_health(gm, "Dégâts", "Ben", 9)
    expect(aline.page.locator("#chase")).to_contain_text("Pour tirer, le MJ doit changer")
    undo(gm, "hors de combat")
    aline.tap("Tirer", aline.page.locator("#chase-quarry"))
    gm.tap("Ne pas tirer", gm.page.locator("#chase-pursuer"))
    throw(bruno, "quarry", "1 2")
    expect(gm.page.locator("#chase-pursuer .gauge")).to_contain_text("Faible")


def take_it_back_and_crash(gm, aline):
    gm.tap("Annuler", entry(gm, "rivalisent de vitesse"))
    expect(gm.form).to_contain_text("Garder la distance")
    gm.submit()
    expect(gm.page.locator("#chase-pursuer .gauge")).to_contain_text("Bon")
    expect(aline.page.locator("#chase-quarry .die")).to_have_count(2)
    gm.tap("Rex", gm.row("Rex"))
    gm.tap(gm.page.locator(".advantages li", has_text="Le Frelon").locator("summary"))
    gm.tap("Endommager le véhicule")
    gm.type("Niveaux", "3", gm.form)
    gm.submit()
    expect(aline.latest).to_contain_text("Le Frelon n’est plus qu’une épave.")


def look_back(bruno):
    bruno.tap("Historique")
    bruno.tap("Séance 2")
    expect(bruno.page.locator("main")).to_contain_text("Il ne reste plus que Le Martinet")
    expect(bruno.page.locator("main")).to_contain_text("Le Frelon prend")


def test_an_evening_with_undos_reveals_and_a_second_session(browsers, tmp_path):
    # Sending a form abandons its preview, which htmx logs as an error.
    browsers.tolerate("htmx:(afterRequest|sendAbort)")
    with serving(tmp_path) as site:
        gm, (aline, bruno) = gather(browsers, site, "REVES", ["Aline", "Bruno"])
        arrive(gm, aline, bruno)
        keep_watch(gm, aline)
        brawl(gm, bruno)
        shoot_in_secret(gm, bruno)
        give_chase(gm, aline, bruno)
        take_it_back_and_crash(gm, aline)
        look_back(bruno)
        for person in (gm, aline, bruno):
            person.page.close()
