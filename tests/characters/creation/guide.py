"""Walking through guided creation as a browser without JavaScript does."""

from characters.models import Draft


def answer(person, step, /, **fields):
    """Press Continue on a step; add `preview=1` or `back=1` for the other buttons.

    A redirect to the same step is followed.
    """
    response = person.post("creation-step", step, **fields)
    stays = response.get("Location", "").startswith(person.url("creation-step", step))
    return person.client.get(response.url) if stays else response


def suggest(person, key):
    return person.post("create-character", suggestion=key)


def confirm(person):
    """Confirm the person's draft, and return the character."""
    person.do("confirm-character", draft=Draft.objects.get(author=person.seat))
    return person.board.at_hand[-1]


def figures(response):
    return {str(one.label): str(one.value) for one in response.context["form"].figures()}
