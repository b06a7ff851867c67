"""The manual, for visitors too, drawn from the Markdown files of `docs/manual`."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language_from_request
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

FOLDER = Path(settings.ASSETS, "docs", "manual")
INDEX = "index"

# The anchors are GitHub's, so that a link works both there and here.
markdown = MarkdownIt("js-default").use(anchors_plugin, max_level=3)
_TO_A_PAGE = re.compile(r"(?P<name>[\w-]+)\.md(?P<anchor>#.*)?")


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    sections: tuple[Section, ...]
    body: SafeString
    leads_to: tuple[str, ...]


def _address(root: str, name: str) -> str:
    return root if name == INDEX else f"{root}{name}/"


def _relink(tokens: list[Token], root: str) -> tuple[str, ...]:
    """Points links between files to the site's addresses, and names the pages that they reach."""
    names = []
    for link in (child for token in tokens for child in token.children or ()):
        if found := _TO_A_PAGE.fullmatch(str(link.attrs.get("href", ""))):
            link.attrs["href"] = _address(root, found["name"]) + (found["anchor"] or "")
            names.append(found["name"])
    return tuple(dict.fromkeys(names))


def _read(file: Path, root: str) -> Page:
    _, title, _, *tokens = markdown.parse(file.read_text(encoding="utf-8"))
    leads_to = _relink(tokens, root)
    sections = tuple(
        Section(str(heading.attrs["id"]), words.content)
        for heading, words in pairwise(tokens)
        if (heading.type, heading.tag) == ("heading_open", "h2")
    )
    scroller = format_html(
        '<div class="table-scroll" tabindex="0" role="group" aria-label="{}">', title.content
    )
    html = markdown.renderer.render(tokens, markdown.options, {})
    html = html.replace("<table>", f"{scroller}<table>").replace("</table>", "</table></div>")
    return Page(_address(root, file.stem), title.content, sections, mark_safe(html), leads_to)


@cache
def pages(language: str, root: str) -> dict[str, Page]:
    """By name. `root` is the address of the index, which follows the site's sub-path."""
    return {file.stem: _read(file, root) for file in (FOLDER / language).glob("*.md")}


@require_safe
def show_page(request: HttpRequest, topic: str = INDEX) -> HttpResponse:
    manual = pages(get_language_from_request(request), reverse("help"))
    if topic not in manual:
        raise Http404
    index = manual[INDEX]
    context = {
        "page": manual[topic],
        "index": index,
        "contents": [manual[name] for name in index.leads_to],
    }
    return render(request, "manual/page.html", context)


urlpatterns = [
    path("", show_page, name="help"),
    path("<slug:topic>/", show_page, name="help-page"),
]
