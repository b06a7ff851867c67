GM_ACTIONS = {None: "dismiss-first-steps"}


def offers(board, chance):
    """The demo's GM is past the card that holds its button."""
    yield "dismiss-first-steps", [{}]
