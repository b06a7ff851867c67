"""Tags for the notebook's templates."""

import re

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.routes import route
from sessions.features.notebook.entries import PageShown, PassageRevealed
from sessions.features.notebook.rendering import render_page
from sessions.models import PageContents
from sessions.templatetags.play import tokens

register = template.Library()

_FORM = re.compile(r'<form [^>]*method="post"[^>]*>')


@register.simple_tag(takes_context=True)
def page_text(context: Context, page: PageContents, tools: bool = True, top: int = 3) -> SafeString:
    """Its buttons get their tokens here, where the request is known: they work without a script."""
    html = render_page(context["board"], page, tools=tools, top=top)
    return mark_safe(_FORM.sub(lambda form: form[0] + tokens(context), html))


@register.simple_tag(takes_context=True)
def entry_link(
    context: Context, facts: PageShown | PassageRevealed, passage: str = ""
) -> SafeString:
    """To the page that an entry of the log names, under the title that it had that day."""
    url = route("page", context["campaign"].public_id, facts.page)
    html = '<a href="{}{}" data-beside="page:{}"><bdi>{}</bdi></a>'
    return format_html(html, url, passage and f"#passage-{passage}", facts.page, facts.title)
