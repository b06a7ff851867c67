"""Install the last commit as users do, away from the checkout and from gettext.

These need git and a package index, so they run only by name: `pytest tests/installs.py`.
"""

import re
import subprocess
import sys

import pytest

from config import __version__
from tests.factories import PASSWORD
from tests.servers import ROOT, Server, plain_environment, submit


@pytest.fixture(scope="module", params=["wheel", "git"])
def veillee(request, tmp_path_factory):
    """The installed command, built and run with nothing on the PATH but git."""
    folder = tmp_path_factory.mktemp(request.param)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    programs = folder / "venv" / "bin"
    (programs / "git").symlink_to(subprocess.getoutput("command -v git"))

    def pip(*words):
        environment = plain_environment() | {"PATH": str(programs)}
        subprocess.run([programs / "pip", "-q", *words], cwd=folder, env=environment, check=True)

    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        pip("wheel", "--no-deps", source)
        [source] = folder.glob("veillee-*.whl")
    pip("install", "-c", ROOT / "constraints.txt", source)
    return programs / "veillee"


def installed(veillee, home, *arguments):
    """With no folder named, as on a first try."""
    server = Server(home, *arguments, command=[veillee], PATH=veillee.parent, HOME=home)
    del server.environment["VEILLEE_DATA_DIR"]
    server.environment.pop("XDG_DATA_HOME", None)
    return server


def assert_whole(client, page):
    assert page.status_code == 200
    assets = re.findall(r'"(/static/[^"]+)"', page.text)
    assert any(asset.endswith(".css") for asset in assets)
    assert [asset for asset in assets if not client.get(asset).is_success] == []


def test_it_gives_its_version_its_help_and_djangos_commands(veillee, tmp_path):
    site = installed(veillee, tmp_path)
    assert site.command("--version").stdout == f"veillee {__version__}\n"
    assert "Hébergez" in site.command("--help", LANGUAGE="fr").stdout
    assert "no issues" in site.command("manage", "check").stdout


def test_it_serves_a_styled_site_in_french_from_the_usual_folder(veillee, tmp_path):
    with installed(veillee, tmp_path) as site:
        client = site.client()
        page = client.get(site.links[0], headers={"Accept-Language": "fr"})
        assert_whole(client, page)
        assert "Aller au contenu" in page.text
        client.follow_redirects = True
        welcome = submit(client, site.links[0], username="Gaby", password=PASSWORD)
        members = submit(client, welcome.url, name="The Salt Road", game="fukai", language="en")
        for page in ("../", "../tables/"):
            assert_whole(client, client.get(members.url.join(page)))
    [database] = tmp_path.rglob("veillee.sqlite3")
    assert database.parent.name == "veillee"


def test_its_demo_opens_on_a_played_table(veillee, tmp_path):
    with installed(veillee, tmp_path, "demo") as demo:
        gm = demo.client()
        submit(gm, demo.links[0])
        table = gm.get(re.search(r'href="(/c/\w+/)"', gm.get("/").text)[1])
        assert_whole(gm, table)
        assert 'id="entry-' in table.text
