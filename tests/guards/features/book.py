MEMBERS = "export-book"
NO_PAGE = "export-book"


def plant(plot):
    """The book gathers what the other features hide."""
    book = plot.gm.url("export-book")
    plot.addresses += [book, f"{book}?for=everyone"]
