from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public

DUSK = "Night falls on the orchard, and the wind drops."


def story(person, session=None):
    return story_of(person.board, session or person.campaign.game_sessions.last())


def public_story(person):
    board = Board(the_public(person.board.campaign))
    return story_of(board, person.campaign.game_sessions.last())


def told(person, session=None):
    return story(person, session).text.replace("\u00a0", " ")
