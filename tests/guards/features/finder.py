MEMBERS = "find"


def scenes(game, gm, player):
    if game == "fukai":
        yield gm, f"{gm.url('find')}?q=a"
