from sessions.features.fireside.cards import cards_of
from sessions.features.fireside.talk import comments_for, talk_on


def comment(person, entry, text, **fields):
    person.do("comment", event=entry.id, text=text, **fields)
    return comments_for(person.seat).last().public_id


def heard(person, entry):
    """The comments, then the reactions, that this person gets under the entry."""
    talk = talk_on(person.board.seat, [entry.id])[entry.id]
    return [one.text for one in talk.comments] + [one.feeling for one in talk.reactions]


def last_session(person):
    return person.board.rows.last_session


def fill(person, **fields):
    person.do("fill-card", session=last_session(person), **fields)


def cards(person):
    return cards_of(person.board, last_session(person))
