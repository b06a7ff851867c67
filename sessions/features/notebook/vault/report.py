"""A plan, arranged for the page that shows it before and after the import."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from sessions.features.notebook.vault.importing import mishaps_of, plan_of
from sessions.features.notebook.vault.plan import Entry, Fate, Reason, Remark
from sessions.models.note_import import NoteImport

UNFOLDED = 40
"""A tree of more pages, or a list of more files, starts folded."""
DEEPEST = 8
"""The preview indents no further."""
TONES = {Fate.NEW: "good", Fate.UPDATED: "accent", Fate.CONFLICT: "warn"}


@dataclass
class Branch:
    entry: Entry
    below: list["Branch"] = field(default_factory=list)
    size: int = 0
    """How many pages stand under it."""

    @property
    def tone(self) -> str:
        return TONES.get(self.entry.fate, "")


class Report:
    def __init__(self, job: NoteImport) -> None:
        plan, mishaps = plan_of(job), mishaps_of(job)
        self.entries = plan.entries
        written = [entry for entry in plan.entries if entry.path not in job.mishaps]
        self.counts = Counter({fate.value: 0 for fate in Fate})
        self.counts.update(entry.fate.value for entry in written)
        self.conflicts = [entry for entry in written if entry.fate == Fate.CONFLICT]
        self.pictures = sum(path not in job.mishaps for path in plan.pictures.values())
        self.left_out_count = len(mishaps) + len(plan.left_out)
        self.left_out = _by_reason([*mishaps, *plan.left_out])
        self.remarks = _by_reason(plan.remarks)
        self.unfolded = UNFOLDED

    @property
    def tree(self) -> list[Branch]:
        tops: list[Branch] = []
        line: list[Branch] = []
        for entry in self.entries:
            del line[min(entry.depth, DEEPEST) :]
            for above in line:
                above.size += 1
            (line[-1].below if line else tops).append(branch := Branch(entry))
            line.append(branch)
        return tops


def _by_reason(remarks: Iterable[Remark]) -> list[tuple[Reason, list[Remark]]]:
    """The last reasons matter most."""
    groups = defaultdict(list)
    for remark in remarks:
        groups[remark.reason].append(remark)
    return [(reason, groups[reason]) for reason in reversed(Reason) if reason in groups]
