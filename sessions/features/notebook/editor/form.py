"""The editor's form. It turns what was typed into a `Writing`, and back."""

import re

import msgspec
from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from campaigns import limits
from campaigns.forms.fields import NameField
from campaigns.models import new_id
from campaigns.pictures import HandoutField
from campaigns.values import checked
from sessions.features.notebook.editor import readership
from sessions.features.notebook.editor.picking import CHARACTERS, PARENTS, Picker
from sessions.features.notebook.editor.pictures import waiting_pictures
from sessions.features.notebook.editor.writing import Writing
from sessions.features.notebook.fields import HANDOUT_SIZE, too_long
from sessions.features.notebook.pages import sees_picture
from sessions.frame.actions.base import Files
from sessions.frame.journal.board import Board
from sessions.models.page import Category, PageContents

PICKERS = {"parent": PARENTS, "character": CHARACTERS}
DETAILS = ("aliases", "tags", "parent", "character", "pinned")
NAMES = ("aliases", "tags")
SUGGESTING = {"aria-autocomplete": "list", "aria-controls": "editor-suggestions"}


class Source(forms.CharField):
    """It has no `maxlength`, with which a browser would cut a long paste without a word."""

    widget = forms.Textarea({"rows": 16, "data-suggests": "links", **SUGGESTING})

    def to_python(self, value: object) -> str:
        text = re.sub(r"\r\n?", "\n", str(value or "")).replace("\0", "")
        if len(text) > limits.PAGE_TEXT:
            raise ValidationError(too_long())
        return text


def _suggesting(what: str) -> forms.TextInput:
    return forms.TextInput({"data-suggests": what, **SUGGESTING})


def _hidden() -> forms.CharField:
    return forms.CharField(widget=forms.HiddenInput, required=False)


class PageForm(forms.Form):
    title = NameField(label=_("Title"))
    category = forms.ChoiceField(label=_("Kind of page"), choices=Category.choices)
    text = Source(label=_("Text"), required=False)
    readership = forms.ChoiceField(label=_("Who reads it"), widget=forms.RadioSelect)
    aliases = forms.CharField(
        label=_("Other names"),
        required=False,
        help_text=_("With commas between them. Links and searches find these too."),
    )
    tags = forms.CharField(
        label=_("Tags"), required=False, help_text=_("With commas between them.")
    )
    parent = forms.CharField(
        label=_("Under the page"),
        required=False,
        widget=_suggesting("parents"),
        help_text=_("Type its title. Leave it empty for the top of the tree."),
    )
    character = forms.CharField(
        label=_("Character that it describes"), required=False, widget=_suggesting("characters")
    )
    pinned = forms.BooleanField(label=_("Pin it at the top of the notebook"), required=False)
    pictures = forms.Field(required=False, widget=forms.CheckboxSelectMultiple)
    upload = HandoutField(size=HANDOUT_SIZE, label=_("Add a picture or a PDF"), required=False)
    parent_id = _hidden()
    character_id = _hidden()
    token = _hidden()
    base = _hidden()
    """The `Writing` that this editor started from."""

    def __init__(
        self,
        board: Board,
        page: PageContents,
        data: QueryDict | None = None,
        files: Files | None = None,
    ) -> None:
        super().__init__(data, files, auto_id="page-%s", label_suffix="")
        self.board, self.page = board, page
        self.readerships = readership.choices(board, page)
        checked(self.fields["readership"], forms.ChoiceField).choices = self.readerships
        absent = ["title", "category", *DETAILS] if page.about else []
        absent += [] if board.is_gm else ["pinned"]
        absent += [] if self.readerships else ["readership"]
        for name in set(absent):
            del self.fields[name]

    def show(self, writing: Writing, *, base: Writing, token: str = "") -> "PageForm":
        """Fill a form that is not bound."""
        self.initial = asdict(writing) | {name: ", ".join(getattr(writing, name)) for name in NAMES}
        for name, picker in PICKERS.items():
            key = getattr(writing, name)
            self.initial |= {name: picker.name_of(self.board, key), f"{name}_id": key}
        self.initial |= {"base": msgspec.json.encode(base).decode(), "token": token or new_id()}
        return self

    @property
    def details(self) -> list[forms.BoundField]:
        return [self[name] for name in DETAILS if name in self.fields]

    @property
    def gallery(self) -> list[str]:
        """Nobody puts in a page a picture that they neither sent nor may see."""
        sent = [key for key in dict.fromkeys(self["pictures"].value() or ()) if key.isalnum()]
        allowed = {*self.page.pictures, *waiting_pictures(self.board.seat)}
        others = self.board.campaign.pictures.filter(public_id__in=set(sent) - allowed)
        stored = others.values_list("public_id", flat=True)
        allowed.update(key for key in stored if sees_picture(self.board, key))
        return [key for key in sent if key in allowed]

    def clean_base(self) -> Writing:
        try:
            return msgspec.json.decode(self.cleaned_data["base"], type=Writing)
        except msgspec.MsgspecError:
            return Writing()

    def clean_pictures(self) -> list[str]:
        return self.gallery

    def clean_parent(self) -> str:
        return self._picked("parent", PARENTS)

    def clean_character(self) -> str:
        return self._picked("character", CHARACTERS)

    def _picked(self, name: str, picker: Picker) -> str:
        typed, suggested = self.cleaned_data[name], str(self[f"{name}_id"].value() or "")
        return picker.pick(self.board, typed, suggested) if typed else ""

    def writing(self) -> Writing:
        """Once it is valid. What the form has no field for stays as it was."""
        base = asdict(self.cleaned_data["base"])
        typed = base | {name: value for name, value in self.cleaned_data.items() if name in base}
        for name in NAMES:
            # A name that holds a comma survives, as long as its field is left alone.
            if (line := self.cleaned_data.get(name)) in {None, ", ".join(base[name])}:
                typed[name] = base[name]
            else:
                typed[name] = [one.strip() for one in str(line).split(",") if one.strip()]
        return msgspec.convert(typed, Writing)
