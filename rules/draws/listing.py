"""The rows that were found in a text, before their chances are known."""

from dataclasses import dataclass, field

from rules.draws.ranges import DASHES, Range

SOFT_HYPHEN = "\xad"


@dataclass
class Item:
    line: int
    cells: list[str]
    range: Range | None = None

    def run_on(self, cells: list[str]) -> None:
        """Take in a wrapped line. A word that was cut at its hyphen closes up."""
        self.cells += [""] * (len(cells) - len(self.cells))
        for place, more in enumerate(cells):
            start = self.cells[place]
            cut = start.endswith(("-", SOFT_HYPHEN)) and start[-2:-1].isalpha()
            start = start.removesuffix(SOFT_HYPHEN)
            self.cells[place] = f"{start}{'' if cut else ' '}{more}".strip()


@dataclass(frozen=True)
class Listing:
    """Either every item has a range, or none has."""

    items: list[Item]
    above: list[str] = field(default_factory=list)
    """The title, and whatever else stands above the rows."""
    header: list[str] = field(default_factory=list)
    """The names of the items' cells, if the text gives them."""
    die: str | None = None
    bulleted: bool = False
    below: list[str] = field(default_factory=list)
    """A footnote or a source, set apart under the rows."""

    @property
    def ranges(self) -> list[tuple[int, Range]]:
        return [(item.line, item.range) for item in self.items if item.range]


def is_dash(cell: str) -> bool:
    """A dash means none."""
    return 0 < len(cell) <= 3 and not cell.strip(DASHES)
