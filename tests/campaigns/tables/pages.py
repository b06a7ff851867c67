"""Using the admin's pages as a GM does."""

import html

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import strip_tags

from campaigns.tables import tables_of


def words(response):
    return " ".join(html.unescape(strip_tags(response.content.decode().replace("<", " <"))).split())


def in_play(person):
    person.campaign.refresh_from_db()
    return tables_of(person.campaign)


def opened(person, table, key=None):
    """The fields of a row's form, as its page sends them untouched."""
    page = person.get("table-row", table, key) if key else person.get("table-add", table)
    return {
        field.name: field.value()
        for field in page.context["adminform"].form
        if field.value() is not None and field.value() is not False
    }


def send(person, table, key, fields):
    url = person.url("table-row", table, key) if key else person.url("table-add", table)
    return person.client.post(url, fields)


def save(person, table, key=None, **changes):
    return send(person, table, key, opened(person, table, key) | changes)


def errors(response):
    return {
        name: " ".join(found) for name, found in response.context["adminform"].form.errors.items()
    }


def upload(person, table, data, **fields):
    data = data.encode() if isinstance(data, str) else data
    return person.post("table-import", table, file=SimpleUploadedFile("table", data), **fields)


def faults(response):
    return [(problem.number, problem.column) for problem in response.context["problems"]]


def confirm(person, preview):
    assert "draft" in preview.context, words(preview)
    draft = preview.context["draft"]
    url = person.url("table-apply", draft.table)
    return person.client.post(url, {"draft": draft.public_id}, follow=True)


def listed(person, table, **query):
    return list(person.get("table-rows", table, **query).context["cl"].result_list)


def act(person, table, action, rows):
    ticked = [row.pk for row in rows]
    return person.post("table-rows", table, action=action, index=0, _selected_action=ticked)
