"""Random sources, each written twice: with its secrets, and as if it had never had any."""

from itertools import count

from sessions.passages.cutting import cut
from sessions.passages.removing import as_known

INLINE = [("||", "||"), ("%%", "%%"), ("<!--", "-->"), ("<!-- ", " -->"), ("%% ", " %%")]
CALLOUTS = ["[!secret]", "[!SECRET]-", "[!gm]+", "[!Gm]", "[!mj]", "[!MJ]-"]


def open_text(source):
    return as_known(source, cut(source), ())[0]


class Writer:
    """Open words start with "open" and secret ones with "hush". No two are alike."""

    def __init__(self, random):
        self.random = random
        self.numbers = count()

    def words(self, stem):
        return " ".join(f"{stem}{next(self.numbers)}" for _ in range(self.random.randint(1, 4)))

    def secret(self, within=" "):
        opening, closing = self.random.choice([pair for pair in INLINE if pair[0][0] != within])
        words = self.words("hush")
        if self.random.random() < 0.2:
            words += f" {self.secret(opening[0])} {self.words('hush')}"
        return f"{opening}{words}{closing}"

    def line(self):
        first, last = self.words("open"), self.words("open")
        shapes = [
            "{0} {1}.",
            "{0} {2} {1}.",
            "{2} {0} {1}.",
            "{0} {1} {2}.",
            "{0} {1}. {2}",
            "{0} ({2}) {1}.",
            "{0} **{2}** {1}.",
            "{0} {2} {3} {1}.",
        ]
        shape = self.random.choice(shapes)
        return shape.format(first, last, self.secret(), self.secret()), f"{first} {last}."

    def rows(self, open_row, secret_row):
        lines = [self.line() for _ in range(self.random.randint(1, 3))]
        whole = [open_row.format(line) for line, _ in lines]
        for _ in range(self.random.randint(0, 2)):
            place = self.random.randint(0, len(whole))
            whole.insert(place, secret_row.format(self.secret(), self.secret()))
        return "\n".join(whole), "\n".join(open_row.format(line) for _, line in lines)

    def table(self):
        rows = self.rows("| {} | x |", "| {} | {} |")
        return tuple(f"| A | B |\n| --- | --- |\n{text}" for text in rows)

    def callout(self, quote="> "):
        lines = [f"{quote}{self.random.choice(CALLOUTS)} {self.words('hush')}"]
        lines += [f"{quote}{self.words('hush')}", quote.rstrip(), f"{quote}- {self.secret()}"]
        if self.random.random() < 0.3:
            lines += [quote.rstrip(), self.callout(quote + "> ")]
        return "\n".join(lines)

    def comment(self):
        opening, closing = self.random.choice(INLINE[:3])
        return f"{opening}\n# {self.words('hush')}\n\n{self.words('hush')}\n{closing}", ""

    def aside(self):
        words = f"> [!tip]\n> {self.words('open')}"
        return f"{words}\n>\n{self.callout('> > ')}", words

    def source(self):
        kinds = [
            self.line,
            self.table,
            self.comment,
            self.aside,
            lambda: self.rows("- {}", "- {}"),
            lambda: self.rows("{}", "{}"),
            lambda: (self.callout(), ""),
            lambda: (f"## {self.secret()}", ""),
        ]
        blocks = [self.random.choice(kinds)() for _ in range(self.random.randint(1, 8))]
        return tuple("\n\n".join(filter(None, side)) for side in zip(*blocks, strict=True))
