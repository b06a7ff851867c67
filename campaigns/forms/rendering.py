"""How every form on the site is drawn."""

from collections.abc import Hashable, Iterable
from copy import copy
from functools import cached_property

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.choices import flatten_choices
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise

from campaigns.memos import Memo

# Fields are most of the work of drawing a form. These widgets show `Field.shown` and nothing else.
PLAIN_WIDGETS = (
    forms.CheckboxInput,
    forms.CheckboxSelectMultiple,
    forms.NumberInput,
    forms.RadioSelect,
    forms.Select,
    forms.TextInput,
)
FIELD_TEMPLATE = "forms/field.html"
LONGEST_REMEMBERED = 50

_drawn = Memo[SafeString](1024)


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

    def as_field_group(self) -> SafeString:
        """Drawn once for all who get the same field."""
        widget = self.field.widget
        plain = type(widget) in PLAIN_WIDGETS and not (
            self.errors or self.template_name != FIELD_TEMPLATE
        )
        choices = getattr(widget, "choices", [])  # Lazy ones may read the database.
        if not (plain and isinstance(choices, list) and len(choices) <= LONGEST_REMEMBERED):
            return super().as_field_group()
        return _drawn.get((self.shown, get_language()), super().as_field_group)

    @property
    def shown(self) -> Hashable:
        field, widget = self.field, self.field.widget
        settings = {name: value for name, value in vars(widget).items() if not callable(value)}
        ticked = isinstance(widget, forms.CheckboxInput) and widget.check_test(self.value())
        flags = field.required, field.disabled, field.localize, field.show_hidden_initial
        words = self.label, self.help_text, self.value(), settings
        names = self.html_name, self.auto_id, self.form.use_required_attribute
        return type(widget).__name__, ticked, flags, names, _as_shown(words)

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
    field_template_name = FIELD_TEMPLATE
    bound_field_class = Field


def _as_shown(value: object) -> Hashable:
    """Equal for two values that read the same and are escaped alike."""
    if isinstance(value, dict):
        return tuple((name, _as_shown(one)) for name, one in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_as_shown, value))
    words = str(value)
    return type(value).__name__, words, hasattr(words, "__html__"), getattr(value, "face", "")


def described(title: StrOrPromise, description: StrOrPromise) -> StrOrPromise:
    """A choice's label with a line of explanation, which turns its group into cards."""
    markup = '<span class="choice-title">{}</span> <span class="choice-description">{}</span>'
    label: StrOrPromise = _lazy_html(markup, title, description)
    return label


_lazy_html = lazy(format_html, SafeString)
