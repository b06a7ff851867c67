from django.urls import reverse

ANYONE = "help help-page"


def furnish(group):
    return {"topic": "gm-guide"}


def scenes(game, gm, player):
    """The page with the most kinds of content: code, wide tables and lists."""
    yield player, reverse("help"), reverse("help-page", args=["hosting"])
