from django import template
from django.utils.safestring import SafeString

from campaigns.safe_markdown import to_html

register = template.Library()


@register.filter
def markdown(text: object) -> SafeString:
    return to_html(str(text or ""))
