"""Walking through guided creation as a browser without JavaScript does."""

from characters.models import Draft


def answer(person, step, /, **fields):
    """Press Continue on a step; add `preview=1` or `back=1` for the other buttons."""
    return person.post("creation-step", step, **fields)


def suggest(person, key):
    return person.post("create-character", suggestion=key)


def confirm(person):
    """Confirm the person's draft, and return the character."""
    person.do("confirm-character", draft=Draft.objects.get(author=person.seat))
    return person.board.characters[-1]


def figures(response):
    return {str(one.label): str(one.value) for one in response.context["form"].figures()}
