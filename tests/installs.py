"""Install the last commit as users do, away from the checkout and from gettext.

These need git and a package index, so they run only by name: `pytest tests/installs.py`.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from config import __version__
from tests.factories import PASSWORD
from tests.proxies import documented
from tests.servers import ROOT, Server, plain_environment, submit

GIT_URL = f"git+{ROOT.as_uri()}"


def bare_environment(folder):
    """Nothing on the PATH but git and Python, and uv's tools kept in `folder`."""
    programs = folder / "programs"
    if not programs.exists():
        programs.mkdir()
        for name in ("git", "basename", "sed", "uname"):  # Some of git is shell scripts.
            (programs / name).symlink_to(shutil.which(name))
        (programs / "python3").symlink_to(Path(sys.executable).resolve())
    tools = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    return plain_environment() | tools | {"PATH": str(programs)}


def follow_the_manual(folder, source, *flags):
    """Its one install line, which takes the newest libraries that the project allows."""
    _uv, *words = documented("uv tool install").replace("git+URL", "{}").split()
    line = [find_uv_bin(), *(word.format(source) for word in words), *flags]
    subprocess.run(line, cwd=folder, env=bare_environment(folder), check=True)
    return folder / "bin" / "veillee"


def pip_install_a_wheel(folder):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)

    def pip(*words):
        line = [folder / "bin" / "pip", "-q", *words]
        subprocess.run(line, cwd=folder, env=bare_environment(folder), check=True)

    pip("wheel", "--no-deps", GIT_URL)
    pip("install", "-c", ROOT / "constraints.txt", *folder.glob("veillee-*.whl"))
    return folder / "bin" / "veillee"


@pytest.fixture(scope="module", params=["uv", "wheel"])
def veillee(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "uv":
        return follow_the_manual(folder, GIT_URL)
    return pip_install_a_wheel(folder)


def installed(veillee, home, *arguments):
    """With no folder named, as on a first try, and without zone files, as on Windows."""
    variables = {"PATH": veillee.parent, "HOME": home, "PYTHONTZPATH": ""}
    server = Server(home, *arguments, command=[veillee], **variables)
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
        guide = client.get("/help/gm-guide/", headers={"Accept-Language": "fr"})
        assert_whole(client, guide)
        assert "Guide du MJ" in guide.text
        client.follow_redirects = True
        welcome = submit(client, site.links[0], username="Gaby", password=PASSWORD)
        members = submit(client, welcome.url, name="The Salt Road", game="fukai", language="en")
        for page in ("../", "../tables/", "/host/site/"):
            assert_whole(client, client.get(members.url.join(page)))
    [database] = tmp_path.rglob("veillee.sqlite3")
    assert database.parent.name == "veillee"


def test_its_demo_opens_on_a_played_table(veillee, tmp_path):
    with installed(veillee, tmp_path, "demo") as demo:
        gm = demo.client()
        table = gm.get(submit(gm, demo.links[0]).headers["Location"])
        assert_whole(gm, table)
        assert 'id="entry-' in table.text


def test_a_zip_file_installs_without_git_and_an_upgrade_keeps_the_site(tmp_path):
    download = tmp_path / "veillee-main.zip"
    archive = ["git", "archive", "--prefix=veillee-main/", f"--output={download}", "HEAD"]
    subprocess.run(archive, cwd=ROOT, check=True)
    bare_environment(tmp_path)
    (tmp_path / "programs" / "git").unlink()
    site = installed(follow_the_manual(tmp_path, download), tmp_path / "home")
    with site:
        assert submit(site.client(), site.links[0], username="Gaby", password=PASSWORD).is_redirect
    follow_the_manual(tmp_path, download, "--reinstall", "--with", "psycopg[binary]")
    assert "/reset/" in site.command("manage", "reset_link", "Gaby").stdout
