from sessions.features.dates.state import next_date, planned


def _rows(evenings):
    fields = {}
    for row, evening in enumerate(evenings):
        fields[f"day{row}"], fields[f"hour{row}"] = evening.split()
    return fields


def write(gm, action, *evenings, **fields):
    """Each evening is a day and an hour, in Paris unless `zone` says otherwise."""
    standing = planned(gm.board)
    usual = {"date": standing.id if standing else "", "zone": "Europe/Paris", "hours": 4}
    gm.do(action, **usual | _rows(evenings) | fields)
    return next_date(gm.board)


def propose(gm, *evenings, **fields):
    return write(gm, "propose-dates", *evenings, **fields)


def set_date(gm, evening, **fields):
    return write(gm, "set-date", evening, **fields)


def tick(person, rank=0, comes=True):
    date = next_date(person.board)
    person.do("answer-date", date=date.id, evening=list(date.asked)[rank], comes=comes)


def fix(gm, rank=0):
    date = next_date(gm.board)
    gm.do("fix-date", date=date.id, evening=list(date.asked)[rank])
    return next_date(gm.board)
