"""Every page of the docs: its twin in the other language, and its links."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

from config.web.manual import FOLDER, INDEX, markdown, pages

ROOT = Path(__file__).parents[1]
SHAPE = {"heading_open", "table_open", "tr_open", "fence"}


def tokens_of(file):
    return markdown.parse(file.read_text(encoding="utf-8"))


def links_of(file):
    inline = (child for token in tokens_of(file) for child in token.children or ())
    found = (urlsplit(one.attrs.get("href") or one.attrs.get("src", "")) for one in inline)
    return [link for link in found if not link.scheme and (link.path or link.fragment)]


def shapes(language):
    return {
        file.name: [token.tag for token in tokens_of(file) if token.type in SHAPE]
        for file in (FOLDER / language).iterdir()
    }


def test_both_languages_have_the_same_pages_headings_tables_and_examples():
    assert shapes("en") == shapes("fr") != {}


def test_the_index_leads_to_every_page():
    for language in ("en", "fr"):
        manual = pages(language, "/help/")
        assert {INDEX, *manual[INDEX].leads_to} == set(manual)


def resolves(file, link):
    target = (file.parent / link.path).resolve() if link.path else file
    # The site serves the manual alone, in one language at a time.
    if not target.exists() or (FOLDER in file.parents and target.parent != file.parent):
        return False
    return not link.fragment or any(
        token.attrs.get("id") == unquote(link.fragment) for token in tokens_of(target)
    )


def test_every_link_and_anchor_resolves():
    files = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]
    links = [(file, link) for file in files for link in links_of(file)]
    assert len(links) > 100
    assert [(file, link.geturl()) for file, link in links if not resolves(file, link)] == []
