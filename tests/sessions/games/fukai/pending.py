from sessions.frame.requests.state import Request


def request_id(person):
    return person.board.all(Request)[-1].id


def answer(person, character, **fields):
    """Answer the latest request that waits for the character."""
    waiting = [r for r in person.board.all(Request) if r.awaits(character.public_id)]
    person.do(waiting[-1].action, request=waiting[-1].id, character=character, **fields)
