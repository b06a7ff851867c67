"""How every form on the site is drawn."""

from collections.abc import Hashable, Iterable
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.template.loader import render_to_string
from django.utils.choices import flatten_choices
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise

# A live form is drawn again at each change, and its lists of choices are most of that work.
# These templates show their context and nothing else, so the same context gives the same HTML.
CHOICE_LISTS = ("django/forms/widgets/select.html", "forms/chips.html")
LONGEST_REMEMBERED = 50


class Field(forms.BoundField):
    @property
    def is_checkbox(self) -> bool:
        return isinstance(self.field.widget, forms.CheckboxInput)

    @cached_property
    def faces(self) -> list[tuple[str, SafeString]]:
        """The portrait of each choice of a drop-down list whose label has one."""
        widget = self.field.widget
        if not isinstance(widget, forms.Select):
            return []
        choices: Iterable[tuple[str, StrOrPromise]] = flatten_choices(widget.choices)
        return [(value, face) for value, label in choices if (face := getattr(label, "face", None))]

    def as_group(self) -> SafeString:
        """Radios and checkboxes as chips. The admin, which draws the bare widget, keeps its own."""
        widget = copy(self.field.widget)
        if isinstance(widget, forms.RadioSelect) and widget.template_name.startswith("django/"):
            widget.template_name = "forms/chips.html"
        drawn = self.as_widget(widget)
        return (
            drawn + self.as_hidden(only_initial=True) if self.field.show_hidden_initial else drawn
        )


class FormRenderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
    bound_field_class = Field

    def render(self, template_name: str, context: dict[str, Any], request: Any = None) -> Any:
        if template_name in CHOICE_LISTS:
            options = sum(len(group) for _, group, _ in context["widget"]["optgroups"])
            if options <= LONGEST_REMEMBERED:
                return _draw(ChoiceList(template_name, get_language(), _as_shown(context), context))
        return super().render(template_name, context, request)


@dataclass(frozen=True)
class ChoiceList:
    template: str
    language: str | None
    shown: Hashable
    context: dict[str, Any] = field(compare=False)


def _as_shown(value: object) -> Hashable:
    """Equal for two contexts that read the same and are escaped alike."""
    if isinstance(value, dict):
        return tuple((name, _as_shown(one)) for name, one in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_as_shown, value))
    return type(value).__name__, str(value), hasattr(value, "__html__"), getattr(value, "face", "")


@lru_cache(maxsize=512)
def _draw(choices: ChoiceList) -> str:
    return render_to_string(choices.template, choices.context).strip()


def described(title: StrOrPromise, description: StrOrPromise) -> StrOrPromise:
    """A choice's label with a line of explanation, which turns its group into cards."""
    markup = '<span class="choice-title">{}</span> <span class="choice-description">{}</span>'
    label: StrOrPromise = _lazy_html(markup, title, description)
    return label


_lazy_html = lazy(format_html, SafeString)
