"""The editor as a browser without a script uses it: open its form, change fields, send it."""

from html.parser import HTMLParser

from sessions.features.notebook.pages import find_page
from tests.sessions.features.test_roster import picture


class _Fields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values, self.inside = {}, None
        self.feed(html[html.index('<form id="editor"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag in {"textarea", "select"}:
            self.inside = name
        elif tag == "option" and "selected" in attrs:
            self.values[self.inside] = attrs["value"]
        elif name == "pictures":
            self.values[name] = [*self.values.get(name, []), *filter(None, [attrs["value"]])]
        elif tag == "input" and kind in {"radio", "checkbox"}:
            self.values |= {name: attrs.get("value", "on")} if "checked" in attrs else {}
        elif tag == "input" and kind != "file":
            self.values[name] = attrs.get("value", "")

    def handle_data(self, data):
        if self.inside == "text":
            self.values["text"] = data.replace("\r\n", "\n").removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in {"textarea", "select"}:
            self.inside = None


class Sheet:
    """An open editor. After a refusal it holds what the site sent back."""

    def __init__(self, person, page_id="", **query):
        self.person = person
        self.url = person.url("page-edit", page_id) if page_id else person.url("page-new")
        self._show(person.client.get(self.url, query))

    def _show(self, response):
        self.response, self.fields = response, _Fields(response.text).values

    def send(self, **typed):
        fields = self.fields | typed
        fields["text"] = fields.get("text", "").replace("\n", "\r\n")
        response = self.person.client.post(self.url, fields)
        if response.status_code != 303:
            self._show(response)
        return response

    def save(self, **typed):
        """The page that the site then shows."""
        response = self.send(**typed)
        assert response.status_code == 303, response.context["form"].errors
        return find_page(self.person.board, response["Location"].split("/")[-2])


def write(person, **typed):
    return Sheet(person).save(**typed)


def paste(person):
    return person.post("page-upload", upload=picture()).json()["pictures"][0]["id"]


def read(person, page):
    return find_page(person.board, page.id)
