"""Tags for the pages of play: buttons that act, dice, and the campaign's bar."""

from fractions import Fraction
from urllib.parse import urlencode

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from campaigns.models import Seat
from campaigns.routes import route
from campaigns.values import Values
from characters.sheets import signed
from sessions.frame.actions.base import Action
from sessions.frame.entry_links import for_reader
from sessions.frame.games import INSTALLED
from sessions.frame.journal.visibility import Entry
from sessions.frame.screens import log
from sessions.frame.screens.drawing import place_for
from sessions.frame.screens.remembering import once, remembered
from sessions.frame.screens.tokens import fields, filled

register = template.Library()

SHAPES = frozenset({4, 6, 8, 10, 12, 20})
IN_MENU = 60
"""From this order on, a tab is not needed during play, and waits in the menu."""


def _hidden(values: Values) -> SafeString:
    field = '<input type="hidden" name="{}" value="{}">'
    return format_html_join("", field, ((name, str(value)) for name, value in values.items()))


@register.simple_tag(takes_context=True)
def action_url(context: Context, name: str) -> str:
    return route("act", context["campaign"].public_id, name)


register.simple_tag(remembered)
register.simple_tag(place_for, name="part")


@register.simple_tag(takes_context=True)
def corner(context: Context, name: str) -> SafeString:
    """A partial of a sheet's body that shows busy fields: see `SheetKind.corners`."""
    return place_for("corner", f"{context['character'].id}.{name}")


@register.simple_tag(takes_context=True)
def tokens(context: Context) -> SafeString:
    """A form's CSRF and once-only tokens. In a shared fragment, the script adds them instead."""
    return fields(context.get("csrf_token"))


@register.simple_tag(takes_context=True)
def blank_form(context: Context, form: Action) -> SafeString:
    """A form that stands empty on a page, and whose fields alone depend on the board."""
    campaign = form.board.campaign
    alike = form.name, form.place, tuple(form.fields), form.board.is_gm, campaign.public_id
    values = {"form": form, "campaign": campaign, "is_gm": form.board.is_gm}
    html = once(alike, lambda: render_to_string("sessions/action_form.html", values))
    return filled(html, context.get("csrf_token"))


@register.simple_tag(takes_context=True)
def act(
    context: Context, action: str, text: str, css: str = "small", **values: object
) -> SafeString:
    """A button that performs an action at once. If that fails, its form opens with the reason."""
    return format_html(
        '<form class="act" method="post" action="{0}" hx-post="{0}" hx-target="#dialog-body">'
        '{1}{2}<button class="{3}">{4}</button></form>',
        action_url(context, action),
        tokens(context),
        _hidden(values),
        css,
        text,
    )


@register.simple_tag(takes_context=True, name="open")
def open_form(
    context: Context, action: str, text: str, css: str = "button small", **values: object
) -> SafeString:
    """A link to an action's form, filled with `values`. It opens in the dialog."""
    url = action_url(context, action) + (f"?{urlencode(values)}" if values else "")
    link = '<a class="{0}" href="{1}" hx-get="{1}" hx-target="#dialog-body">{2}</a>'
    return format_html(link, css, url, text)


@register.simple_tag
def die(sides: int, face: int | None = None, kept: bool = True) -> SafeString:
    """A die drawn as one, showing a face or else its size."""
    css = f"die d{sides if sides in SHAPES else 'n'}" + ("" if kept else " dropped")
    if face is None:
        return format_html('<span class="{} size">d{}</span>', css, sides)
    words = f"d{sides}" if kept else gettext("d%(sides)s, dropped") % {"sides": sides}
    drawn = '<span class="{0}" role="img" aria-label="{1} ({2})" title="{2}">{1}</span>'
    return format_html(drawn, css, face, words)


@register.simple_tag(takes_context=True, name="entry")
def draw_entry(context: Context, entry: Entry, bare: bool = False) -> SafeString:
    return for_reader(log.render_entry(entry, context["campaign"], bare=bare), entry, context)


register.filter(signed)


@register.filter
def percent(chance: Fraction | float) -> str:
    """To one decimal, which never rounds a doubt into a certainty."""
    rounded = round(float(chance) * 100, 1)
    if 0 < chance < 1:
        rounded = min(max(rounded, 0.1), 99.9)
    number = number_format(rounded, 0 if rounded.is_integer() else 1)
    return gettext("%(number)s%%") % {"number": number}


@register.simple_tag
def tabs(seat: Seat, path: str) -> list[dict[str, object]]:
    """The campaign's bar. The current tab is the one with the longest address that fits `path`."""
    mine = (tab for tab in INSTALLED[seat.campaign.game].tabs if seat.is_gm or not tab.gm_only)
    links = {
        route(tab.route, seat.campaign.public_id): tab
        for tab in sorted(mine, key=lambda tab: tab.order)
    }
    current = max((url for url in links if path.startswith(url)), key=len, default="")
    return [
        {"url": url, "label": tab.label, "current": url == current, "of_play": tab.order < IN_MENU}
        for url, tab in links.items()
    ]


@register.simple_tag
def stylesheets(game: str) -> list[str]:
    return INSTALLED[game].stylesheets


@register.simple_tag
def scripts(game: str) -> list[str]:
    return INSTALLED[game].scripts
