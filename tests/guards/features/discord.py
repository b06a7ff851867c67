from tests.sessions.features.discord.stand_in import address

GM = "discord discord-choices discord-trial discord-remove"
NO_PAGE = "discord-choices discord-trial discord-remove"


def scenes(game, gm, player):
    """A test's server has Discord switched off, or else calls a stand-in."""
    if game == "fukai":
        yield gm, gm.url("discord")
        gm.post("discord", address=address(), rolls="on")
        yield gm, gm.url("discord")
        gm.post("discord-remove")
