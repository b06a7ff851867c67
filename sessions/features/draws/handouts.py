"""In a page that the GM alone reads, such as tonight's plan, a link to a handout shows it."""

from django.utils.translation import gettext

from sessions.features.notebook.lore.buttons import Button
from sessions.features.notebook.offers import Linked
from sessions.models.page import EVERYONE, Category


def offer(linked: Linked) -> list[Button]:
    """A handout is a page with a picture, or an object or a note that says something."""
    page = linked.page
    if page is None or page.private or page.id == linked.origin.id or linked.origin.shown:
        return []
    written = page.category in (Category.OBJECT, Category.NOTE) and page.text.strip()
    if not (page.pictures or written) or linked.link.heading:
        return []
    hint = gettext("Put “%(title)s” in front of the players") % {"title": page.title}
    fields = {"page": page.id, "readers": EVERYONE}
    return [Button(gettext("Show"), hint, "eye", "show-page", fields)]
