"""The export is a vault that Obsidian opens, and that imports back the same."""

import posixpath
import random
import re
import unicodedata

import pytest
import yaml

from campaigns.pictures import store
from sessions.features.notebook.pages import every_page
from sessions.features.notebook.vault.pictures import as_stored
from sessions.models.page import Category
from sessions.passages.wikilinks import links_in
from tests.sessions.features.notebook.vault.vaults import (
    exported,
    fates,
    import_notes,
    loose,
    notebook,
    png,
    save,
    targets,
    zipped,
)

TITLES = (
    *("Épée", "Qui ? Quoi : où", "CON", "aux.txt", ".git", "a/b", "Notes.md", "fin.", "index"),
    *("no", "1984", "x" * 100, "x" * 99 + "y", "日本", "🐉", "_pictures", "Lio", "Lio (2)", "l'an"),
)
NAMES = ("la Borgne", "yes", "a, b", "#1 du port", 'le "Grand"', "- tiret", "x: y", "null")
SCRAPS = (
    *("Plain words.", "---", "# Heading", "||bars||", "%%aside%%", "<!-- idea -->", "[[Nowhere]]"),
    *(
        "> [!secret] Seal {Notice 9}\n> Forged.",
        "```dataview\nLIST\n```",
        "[a](b.md)",
        "  indented",
    ),
)
# From Microsoft's "Naming Files, Paths, and Namespaces".
WINDOWS_REFUSES = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul)(\.|$)', re.I)


def picture(gm, colour):
    return store(gm.campaign, as_stored(png(colour))).public_id


def write_at_random(gm, chance):
    pictures = [picture(gm, colour) for colour in ("red", "blue", "green")]
    titles, aliases, pages = chance.sample(TITLES, 12), chance.sample(NAMES, len(NAMES)), []
    for title in titles:
        parents = [page.id for page in pages[-2:]]
        pages.append(
            save(
                gm,
                title=title,
                category=chance.choice(Category.values),
                aliases=[aliases.pop()] if aliases and chance.random() < 0.5 else [],
                tags=chance.sample(NAMES, chance.randrange(3)),
                parent=chance.choice(["", *parents * 3]),
                pinned=chance.random() < 0.2,
                pictures=chance.sample(pictures, chance.choice([0, 0, 1, 2])),
            )
        )
    names = [name for page in pages for name in (page.title, *page.aliases) if "#" not in name]
    for page in pages:
        one, other, title = *chance.sample(names, 2), chance.choice(["Lio", "Nowhere"])
        links = [f"[[{one}]]", f"[[{other.upper()}#Heading]]", f"[[{title}|words]]"]
        links += ["![[map.png|300]]", f"| a |\n|---|\n| [[{one}]] |"]
        text = "\n\n".join(chance.sample([*SCRAPS, *links], 6))
        save(gm, page.id, text=text, embeds={"map.png": chance.choice(pictures)})


def contents(person):
    """All that a vault is to carry, with titles and bytes in place of ids."""
    pages = list(every_page(person.board))
    titles = {page.id: page.title for page in pages}
    data = {one.public_id: bytes(one.data) for one in person.campaign.pictures.all()}
    return {
        page.title: (
            (page.text, page.category, page.aliases, page.tags, page.pinned),
            titles.get(page.parent),
            [titles.get(target) for target in targets(person, page)],
            [data[one] for one in page.pictures],
            [data[page.embeds[link.target]] for link in links_in(page.text) if link.embed],
        )
        for page in pages
    }


def check_obsidian_opens(files):
    """It finds a link by the name of a file alone, in any case."""
    paths = [unicodedata.normalize("NFD", path).casefold() for path in files]
    assert len(set(paths)) == len(paths)
    assert not [part for path in files for part in path.split("/") if WINDOWS_REFUSES.search(part)]
    assert max(map(len, files)) < 200
    notes = [path for path in files if path.endswith(".md")]
    reachable = [posixpath.basename(path).lower() for path in notes]
    assert len(set(reachable)) == len(notes)
    for path in notes:
        _, front, text = files[path].decode().split("---\n", 2)
        assert "kind" in yaml.safe_load(front)
        for link in links_in(text):
            name = f"{link.target.removesuffix('.md')}.md".lower()
            assert link.target in {*files, "Nowhere", "Lio"} or name in reachable


@pytest.mark.parametrize("seed", range(5))
def test_any_notebook_comes_back_the_same(gm, outsider, seed):
    write_at_random(gm, random.Random(seed))
    files = exported(gm)
    check_obsidian_opens(files)
    import_notes(outsider, zipped(files))
    assert contents(outsider) == contents(gm)
    for person in (gm, outsider):
        assert set(fates(import_notes(person, zipped(files))).values()) == {"unchanged"}
        assert person.campaign.pictures.count() <= 3


def test_namesakes_and_renamed_pages_keep_their_links(gm, outsider):
    north, south = save(gm, title="Nord"), save(gm, title="Sud")
    save(gm, title="Lio", parent=south.id)
    save(gm, title="LIO", parent=north.id)
    old = save(gm, title="Inn")
    save(gm, title="Hub", text="[[Nord/Lio]] [[Sud/Lio|him]] [[Lio]] [[Inn]]")
    save(gm, old.id, title="Ruin")
    files = exported(gm)
    check_obsidian_opens(files)
    import_notes(outsider, zipped(files))
    pages = notebook(outsider)
    wanted = "Nord/LIO", "Sud/Lio", "Sud/Lio", "Ruin"
    assert targets(outsider, pages["Hub"]) == [pages[path].id for path in wanted]


def test_an_export_edited_in_obsidian_updates_its_pages(gm):
    page = save(gm, title="Inn", text="Warm. ![[a.png]]", embeds={"a.png": picture(gm, "red")})
    other = save(gm, title="Mill", text="Old.")
    files = exported(gm)
    save(gm, other.id, text="Edited since.")
    files["Tavern.md"] = files.pop("Inn.md").replace(b"Warm", b"Cold")
    job = import_notes(gm, zipped(files))
    assert fates(job) == {"Tavern": "updated", "Mill": "unchanged"}
    tavern = notebook(gm)["Tavern"]
    assert (tavern.id, tavern.text, tavern.embeds) == (page.id, "Cold. ![[a.png]]", page.embeds)
    assert notebook(gm)["Mill"].text == "Edited since."


def test_properties_that_were_kept_go_back_to_the_front_matter(gm, outsider):
    import_notes(gm, loose("Lio.md", "---\nage: 12\nfriends:\n  - Ama\ntags: [boy]\n---\nText"))
    files = exported(gm)
    _, front, text = files["Lio.md"].decode().split("---\n")
    assert yaml.safe_load(front).items() >= {"age": 12, "friends": ["Ama"], "tags": ["boy"]}.items()
    assert text == "Text\n"
    import_notes(outsider, zipped(files))
    assert contents(outsider) == contents(gm)


def test_a_player_s_export_holds_what_they_know_and_does_not_vary_with_secrets(gm, alice, bob):
    embeds = {"culprit.png": picture(gm, "red"), "proof.png": picture(gm, "blue")}
    text = "Open ![[culprit.png]] [[Cult|friends]] ||told|| ||kept ![[proof.png]]||"
    cult = save(gm, title="Cult")
    page = save(gm, title="Lio", text=text, embeds=embeds, parent=cult.id, everyone=True)
    gm.do("reveal-passage", page=page.id, passage=page.passages[0].id, readers=[alice.seat])
    save(alice, title="Diary", text="Mine.", private=True)
    files = exported(alice)
    assert set(files) == {".obsidian/app.json", "Lio.md", "Diary.md", "_pictures/Lio.webp"}
    assert files["Lio.md"].split(b"---\n")[2].split() == [
        *(b"Open", b"![[_pictures/Lio.webp]]", b"friends", b"told")
    ]
    assert b"told" not in exported(bob)["Lio.md"]
    assert "Diary.md" not in exported(gm)

    save(gm, page.id, text=text.replace("kept", "changed"))
    save(gm, title="Diary")
    save(gm, title="Child", parent=page.id)
    assert exported(alice) == files
