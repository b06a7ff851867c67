"""What a page and a search cost the server. It runs inside `Server.run`, as `probing` does."""

from functools import partial
from random import Random

from django.conf import settings

from sessions.features.notebook.saving import save_page
from sessions.frame.journal.storage import playing
from tests.benchmarks.probing import in_turns
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory

SYLLABLES = ["ba", "che", "di", "fo", "gu", "la", "mi", "no", "pé", "ra", "so", "tu", "vi", "zè"]


def source(number, chance):
    """Eighty words, two links and two secrets. All say "lanterne", and three "obsidienne"."""

    def words(count):
        return " ".join("".join(chance.choices(SYLLABLES, k=3)) for _ in range(count))

    rare = "obsidienne" if number in {2, 4, 6} else ""
    return (
        f"{words(30)} [[Lieu {number + 2}]] lanterne {rare} ||{words(5)}||.\n\n"
        f"> [!secret]\n> {words(15)} [[Lieu {number - 1}]]\n\n{words(30)}"
    )


class Notebook:
    """Half its pages are shown."""

    def __init__(self, size):
        campaign, chance = CampaignFactory(), Random(size)
        self.gm = Person(SeatFactory(campaign=campaign, role="gm"))
        self.player = Person(SeatFactory(campaign=campaign))
        with playing(self.gm.board.seat) as play:
            self.pages = [
                save_page(play, title=f"Lieu {n}", text=source(n, chance), everyone=n % 2 == 0).id
                for n in range(size)
            ]

    def page(self, reader):
        return _size(reader.get("page", self.pages[10]), "lanterne")

    def rare(self, reader):
        return _size(reader.get("notebook", q="Obsidienne"), "<mark>")

    def common(self, reader):
        return _size(reader.get("notebook", q="lanterne"), "<mark>")


def _size(answer, expected):
    assert expected in answer.text
    return [len(answer.content)]


def costs(runs, samples, *sizes):
    settings.ALLOWED_HOSTS = ["testserver"]
    notebooks = {size: Notebook(size) for size in sizes}
    works = {
        f"{work} {reader} {size}": partial(getattr(notebook, work), getattr(notebook, reader))
        for work in ("page", "rare", "common")
        for reader in ("gm", "player")
        for size, notebook in notebooks.items()
    }
    return in_turns(works, runs, samples)
