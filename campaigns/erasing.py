"""Deleting a campaign. It is put out of reach at once, then erased in short transactions."""

from django.db import models
from django.db.models import Model, QuerySet

from campaigns.locking import publish, writing
from campaigns.models import CalendarLink, Campaign, new_id

CONDEMNED = "gone-"
"""Starts the public id of a campaign that waits to be erased."""
FILES_AT_ONCE = 10
DOCUMENTS_AT_ONCE = 100
SMALL_ROWS_AT_ONCE = 500


def condemn(campaign: Campaign) -> None:
    """Take from a locked campaign its address, its members, and all that leads in or out."""
    address = f"{CONDEMNED}{new_id()[len(CONDEMNED) :]}"
    Campaign.objects.filter(pk=campaign.pk).update(public_id=address)
    campaign.seats.update(user=None, removed=True)
    campaign.invitations.all().delete()
    CalendarLink.objects.filter(seat__campaign=campaign).delete()
    # What it has but one of: its shared screen's link, its webhook, an import under way.
    for relation in Campaign._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.OneToOneRel):
            _pointing_at([campaign.pk], relation).delete()
    publish(campaign)


def erase_condemned() -> None:
    """If it is cut short, the next call goes on."""
    erase(Campaign.objects.filter(public_id__startswith=CONDEMNED))


def erase(rows: QuerySet[Model]) -> None:
    """Each batch goes after all that hangs on it, so that no deletion has far to cascade."""
    model = rows.model
    relations = _dependents_of(model)
    while keys := list(rows.order_by().values_list("pk", flat=True)[: _at_once(model)]):
        for relation in relations:
            erase(_pointing_at(keys, relation))
        with writing():
            model._base_manager.filter(pk__in=keys).only("pk").delete()


def _dependents_of(model: type[Model]) -> list[models.ManyToOneRel]:
    """The last declared first, since a model rests on earlier ones: events go before seats."""
    return [
        relation
        for relation in reversed(model._meta.get_fields(include_hidden=True))
        if isinstance(relation, models.ManyToOneRel)
        and relation.on_delete in {models.CASCADE, models.RESTRICT}
    ]


def _pointing_at(keys: list[int], relation: models.ManyToOneRel) -> QuerySet[Model]:
    return relation.field.model._base_manager.filter(**{f"{relation.field.name}__in": keys})


def _at_once(model: type[Model]) -> int:
    kinds = {type(field) for field in model._meta.concrete_fields}
    if models.BinaryField in kinds:
        return FILES_AT_ONCE
    return DOCUMENTS_AT_ONCE if models.JSONField in kinds else SMALL_ROWS_AT_ONCE
