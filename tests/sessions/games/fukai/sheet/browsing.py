"""Reading pages and forms as a browser would."""

from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags

from sessions.frame.screens.log import render_entry


def words(html):
    return " ".join(unescape(strip_tags(html.replace("<", " <"))).split())


def last_entry(person):
    return words(render_entry(person.log[0], person.campaign))


def undo(gm):
    gm.do("undo", event=next(entry for entry in gm.log if entry.can_undo).id)


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.open, self.inside = {}, None, False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.inside = "action" in given.get("class", "").split()
        elif not self.inside:
            return
        elif tag == "input" and ("checked" in given or given["type"] not in {"radio", "checkbox"}):
            self.sent.setdefault(given["name"], []).append(given.get("value", ""))
        elif tag in {"select", "textarea"}:
            self.open = tag, given["name"]
        elif tag == "option" and ("selected" in given or self.open[1] not in self.sent):
            self.sent[self.open[1]] = [given["value"]]

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.sent[self.open[1]] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in {"select", "textarea"}:
            self.open = None


class OpenForm:
    """An action's form, left open until `send` posts it with some fields changed."""

    def __init__(self, person, action, **query):
        self.person, self.action = person, action
        self._read(person.get("act", action, **query))

    def _read(self, response):
        parser = _Fields()
        parser.feed(response.text)
        self.fields = parser.sent

    def send(self, **typed):
        response = self.person.post("act", self.action, **self.fields | typed)
        if response.status_code == 422:
            self._read(response)
        return response
