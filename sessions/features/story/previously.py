"""Where the story stopped: a page between two sessions, and a scene at the start of the next."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.features.notebook.editor.news import latest_news
from sessions.features.story.goals import open_goals
from sessions.features.story.hooks import storytellers
from sessions.features.story.state import OnScreens
from sessions.features.story.stories import Story, story_of
from sessions.frame.actions.base import Action
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.storage import open_session
from sessions.frame.screens.pages import board_view, render_live
from sessions.frame.screens.panels import PART, Context, panel

LOOKING_BACK = 4
MOST_NEWS = 8


def last_story(board: Board) -> Story | None:
    """Of the last session to have ended, but not of one that a stray roll opened."""
    latest = board.campaign.game_sessions.reverse()[:LOOKING_BACK]
    stories = [story_of(board, session) for session in latest if not session.is_open]
    told = (one for one in stories if one.session.summary or one.written or one.draft.played)
    return next(told, next(iter(stories), None))


def _standing(board: Board) -> Context:
    guides = (one for teller in storytellers(board) for one in teller.whereabouts)
    places = list(filter(None, (guide(board) for guide in guides)))
    return {"goals": open_goals(board), "whereabouts": places}


def _signs(board: Board, character: Character) -> list[str]:
    gauges = sheet_kind(board.campaign.game).gauges(character.sheet, board.tables)
    levels = (f"{one.label} {one.text or f'{one.value}/{one.maximum}'}" for one in gauges)
    return list(filter(None, (*levels, board.fallen(character))))


@board_view
def previously(request: HttpRequest, board: Board) -> HttpResponse:
    story = last_story(board)
    told = {page.id for page in story.pages} if story else set()
    context = {
        "story": story,
        "news": [one for one in latest_news(board, MOST_NEWS) if one.page.id not in told],
        "party": [(character, _signs(board, character)) for character in board.party],
        **_standing(board),
    }
    subject = story.session.public_id if story else ""
    template = "sessions/story/previously.html"
    return render_live(request, board, template, context, page="previously", subject=subject)


@panel("way-to-the-table", "sessions/story/way_in.html", page="previously", slot="way_in")
def way_in(board: Board, subject: str) -> Context:
    return {"session": board.session, "played": board.rows.last_session is not None}


class PreviouslyShown(Facts, frozen=True, kw_only=True):
    kind = "previously-shown"
    heading = _("Previously")
    template = "sessions/story/log.html#shown"
    icon = "history"
    minor = True


class PreviouslyPutAway(Facts, frozen=True, kw_only=True):
    kind = "previously-put-away"
    heading = _("Previously")
    template = "sessions/story/log.html#put-away"
    icon = "history"
    minor = True


def has_a_past(board: Board) -> bool:
    last = board.rows.last_session
    return last is not None and (last.number > 1 or not last.is_open)


def on_screens(board: Board) -> bool:
    if board.session is None or not has_a_past(board):
        return False
    board.follow(topics.RESUMED)
    shown = any(one.during == board.session.public_id for one in board.all(OnScreens))
    return shown and board.session.awaits_roll


def put_on_screens(play: Play) -> None:
    if not on_screens(play):
        session = play.session or open_session(play)
        session.awaits_roll = True
        session.save(update_fields=["awaits_roll"])
        _close(play)
        play.put(OnScreens(during=session.public_id))
        play.record(PreviouslyShown())


def _close(play: Play) -> None:
    for shown in play.all(OnScreens):
        play.put(replace(shown, closed=True))


class ShowPreviously(Action):
    name = "show-previously"
    title = _("Put “Previously” on every screen")
    verb = _("Show")
    gm_only = True

    def prepare(self) -> None:
        if not has_a_past(self.board):
            raise Refusal(gettext("No session has ended yet."))

    def perform(self, play: Play) -> str:
        put_on_screens(play)
        return play.campaign.get_absolute_url()


class PutPreviouslyAway(Action):
    name = "put-previously-away"
    title = _("On with the story")
    verb = title
    gm_only = True

    def perform(self, play: Play) -> None:
        if play.all(OnScreens):
            _close(play)
            play.record(PreviouslyPutAway())


@panel("previously", "sessions/story/scene.html", order=3)
def scene(board: Board, subject: str) -> Context | None:
    return {} if on_screens(board) else None


@panel("previously-told", "sessions/story/scene.html#told", page=PART, open_to_all=True)
def told_part(board: Board, subject: str) -> Context:
    """The public's, even on the GM's screen: they read it aloud."""
    return {"story": last_story(board)}


@panel("previously-standing", "sessions/story/scene.html#standing", page=PART, open_to_all=True)
def standing_part(board: Board, subject: str) -> Context:
    return _standing(board)
