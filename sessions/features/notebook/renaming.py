"""Links survive a renaming because the page remembers its old names. No source is rewritten."""

from msgspec.structs import replace

from sessions.features.notebook.links import Directory, targets_of
from sessions.frame.journal.page_index import keyed
from sessions.frame.journal.play import Play
from sessions.models.page import FormerName, PageContents
from sessions.models.page_key import Place
from sessions.passages.wikilinks import keys_for, name_key


def with_former_names(play: Play, page: PageContents, before: PageContents) -> PageContents:
    """Call it before the page is stored, while links still find it by the names that it loses."""
    kept = set(map(name_key, (page.title, *page.aliases)))
    lost = [name for name in (before.title, *before.aliases) if name_key(name) not in kept]
    if page.about or not lost:
        return page
    known = before.shown or bool(before.author)
    former = [
        FormerName(name=name, linked_from=_linking(play, before, name, known), known=known)
        for name in lost
    ]
    return replace(page, former_names=tuple(dict.fromkeys([*page.former_names, *former])))


def _linking(play: Play, page: PageContents, name: str, known: bool) -> tuple[str, ...]:
    """A player's lucky guess at a secret name is no link to the page."""
    key, directory = name_key(name), Directory(play, [name])
    rows = play.campaign.pages.filter(id__in=keyed(play.campaign, Place.LINK, [key]))
    linking = []
    for row in (rows if known else rows.filter(author="")).iterator(100):
        targets = (one for one in targets_of(row.contents) if key in keys_for(one))
        found = (directory.find(target, row.public_id) for target in targets)
        if any(one and one.id == page.id for one in found):
            linking.append(row.public_id)
    return tuple(linking)
