"""How each character began a session and ended it."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import OuterRef, Subquery
from django_stubs_ext import StrOrPromise

from characters.models import Character
from characters.sheets import Gauge, sheet_kind
from sessions.features.history.paging import past_party
from sessions.features.history.sheet_changes import changes_in, levels, standing
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import describe
from sessions.frame.journal.documents import Sides, split
from sessions.frame.journal.tallies import Measure
from sessions.frame.journal.viewer import the_public
from sessions.models import Change, GameSession


@dataclass(frozen=True)
class Course:
    """A vital sign from the first minute to the last."""

    path: str
    label: StrOrPromise
    start: str
    end: str
    lowest: str
    dipped: bool


@dataclass(frozen=True)
class Arc:
    character: Character
    name: str
    courses: list[Course]
    lasting: list[str]
    """What else is different at the end."""
    passing: list[str]
    """What came and went in between, such as a status that was cured."""


def arcs(board: Board, session: GameSession) -> list[Arc]:
    """For each player character who rolled or whose sheet changed in front of everyone."""
    events = standing(the_public(board.campaign)).filter(session=session)
    changes = Change.objects.filter(event__in=events.values("id"), secret=False).exclude(topic="")
    paths: defaultdict[str, defaultdict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in changes:
        paths[change.target][change.path].append(change)
    rolled = board.campaign.tallies.filter(period=session.pk, measure=Measure.ROLLED, count__gt=0)
    there = {*paths, *rolled.values_list("who", flat=True)}
    party = [character for character in past_party(board) if character.public_id in there]
    kind = sheet_kind(board.campaign.game)
    gauges = {c.pk: kind.gauges(c.sheet, board.tables) for c in party}
    first = events.order_by("id").values_list("id", flat=True).first() or 0
    wanted = {gauge.path for own in gauges.values() for gauge in own}
    later = {path: _next_changes(board, party, path, first) for path in wanted}
    found = []
    for character in party:
        own = paths[character.public_id]
        name = next((run[-1].name for run in own.values()), character.name)
        courses = [
            _course(board, g, own.pop(f"sheet/{g.path}", []), later[g.path].get(character.pk))
            for g in gauges[character.pk]
        ]
        found.append(Arc(character, name, courses, *_words(own, board.campaign.game)))
    return found


def _next_changes(
    board: Board, party: list[Character], path: str, position: int
) -> dict[int, Sides]:
    """The sides of each character's next change from `position` on, which tell what it had then."""
    table = the_public(board.campaign)
    later = changes_in(table, standing(table)).filter(
        character=OuterRef("pk"), topic=split(path)[0], path=f"sheet/{path}", event__gte=position
    )
    following = Subquery(later.order_by("event_id", "id").values("sides")[:1])
    characters = Character.objects.filter(pk__in=[c.pk for c in party]).annotate(sides=following)
    return dict(characters.values_list("pk", "sides"))


def _course(board: Board, gauge: Gauge, run: list[Change], following: Sides | None) -> Course:
    kind = sheet_kind(board.campaign.game)
    if run:
        values = levels(kind, [change.sides for change in run])
    else:
        values = levels(kind, [following])[:1] if following else [gauge.value]
    start, end, lowest = values[0], values[-1], min(values)
    name, dipped = kind.level_name, lowest < min(start, end)
    return Course(gauge.path, gauge.label, name(start), name(end), name(lowest), dipped)


def _words(paths: dict[str, list[Change]], game: str) -> tuple[list[str], list[str]]:
    lasting, passing = [], []
    for path, run in paths.items():
        if any(path.startswith(f"{other}/") for other in paths):
            continue
        ends = ("before", run[0].sides), ("after", run[-1].sides)
        net = {side: sides[side] for side, sides in ends if side in sides}
        if net.get("before") != net.get("after"):
            lasting.append(describe(Change(path=path, sides=net, subject=run[-1].subject), game))
        elif not net:
            passing.append(describe(run[0], game))
    return list(filter(None, lasting)), list(filter(None, passing))
