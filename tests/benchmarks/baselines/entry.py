"""What both baselines store and send: a ready-made fragment, about the size of a real check's."""

DURABLE = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=4000"
SIZE = 900


def entry(purpose):
    return f"<article>{purpose}</article>".ljust(SIZE, ".")
