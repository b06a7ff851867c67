"""The GM's tags, typed on one line."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.tables.spelling import unaccented


def tags_in(line: str) -> list[str]:
    """Each once, whatever its case and accents."""
    tags: dict[str, str] = {}
    for part in line.split(","):
        if tag := " ".join(part.strip().lstrip("#").split()):
            tags.setdefault(unaccented(tag), tag)
    return list(tags.values())


class TagsField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Tags"),
            help_text=_("With commas between them: port, smugglers."),
            required=False,
            max_length=limits.NAME * limits.PAGE_NAMES,
        )

    def validate(self, value: str) -> None:
        tags = tags_in(value)
        if len(tags) > limits.PAGE_NAMES or any(len(tag) > limits.NAME for tag in tags):
            message = gettext("The limit is %(tags)s tags, of %(length)s characters each.")
            raise forms.ValidationError(
                message % {"tags": limits.PAGE_NAMES, "length": limits.NAME}
            )
