"""How every form on the site is drawn."""

from copy import copy

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise


class Field(forms.BoundField):
    @property
    def is_checkbox(self) -> bool:
        return isinstance(self.field.widget, forms.CheckboxInput)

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


def described(title: StrOrPromise, description: StrOrPromise) -> StrOrPromise:
    """A choice's label with a line of explanation, which turns its group into cards."""
    markup = '<span class="choice-title">{}</span> <span class="choice-description">{}</span>'
    label: StrOrPromise = _lazy_html(markup, title, description)
    return label


_lazy_html = lazy(format_html, SafeString)
