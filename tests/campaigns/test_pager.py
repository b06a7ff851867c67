import re
from html import unescape

from django.core.paginator import Paginator
from django.template import Context, Template
from django.test import RequestFactory


def links(tag, number, address="/", pages=3):
    page = Paginator(range(pages), 1).page(number)
    context = Context({"page": page, "request": RequestFactory().get(address)})
    text = Template("{% load pager %}" + tag).render(context)
    return dict(re.findall(r'rel="(\w+)" href="([^"]*)"', unescape(text)))


def test_turning_a_page_keeps_what_was_searched_for():
    found = links("{% pager page 'List' %}", 2, "/?page=2&q=salt+%26+fog")

    assert found == {"prev": "?q=salt+%26+fog&page=1", "next": "?q=salt+%26+fog&page=3"}


def test_a_live_panel_keeps_its_own_query_and_not_that_of_its_stream():
    tag = "{% pager page 'List' query='tag=port' parameter='n' anchor='#cast' %}"

    assert links(tag, 1, "/?cursor=abc") == {"next": "?tag=port&n=2#cast"}


def test_a_list_of_one_page_leads_nowhere():
    assert links("{% pager page 'List' %}", 1, pages=1) == {}
