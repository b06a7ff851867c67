"""Finding a seat's public id in stored documents, and putting another in its place."""

from collections.abc import Sequence

from django.db.models import Model, Q, QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.codec import Json
from campaigns.models import Seat
from campaigns.tables.bulk_writes import updating


def naming(rows: QuerySet[Model], columns: Sequence[str], seat: Seat) -> QuerySet[Model]:
    texts = {f"{column}_text": Cast(column, TextField()) for column in columns}
    tests = (Q(**{f"{text}__contains": seat.public_id}) for text in texts)
    as_text: QuerySet[Model] = rows.alias(**texts)
    return as_text.filter(Q(*tests, _connector=Q.OR)).order_by()


def rewrite(rows: QuerySet[Model], columns: Sequence[str], *, gone: Seat, kept: Seat) -> None:
    old, new = gone.public_id, kept.public_id
    for column in columns:
        found = naming(rows, [column], gone).values_list("pk", column)
        values = {pk: {column: _replaced(value, old, new)} for pk, value in found}
        updating(rows.model, [column], values).run()


def _replaced(value: Json, old: str, new: str) -> Json:
    if isinstance(value, dict):
        # Where each seat has a value of its own, such as an answer, the one that is kept wins.
        items = (item for item in value.items() if item[0] != old or new not in value)
        return {key.replace(old, new): _replaced(one, old, new) for key, one in items}
    if isinstance(value, list):
        return [_replaced(one, old, new) for one in value if one != old or new not in value]
    return value.replace(old, new) if isinstance(value, str) else value
