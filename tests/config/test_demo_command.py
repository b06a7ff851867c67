import re

from tests.servers import Server, free_port, submit


def test_the_demo_seats_everyone_gm_first_and_touches_no_real_site(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    real = f"postgres://veillee@127.0.0.1:{free_port()}/real"
    with Server(tmp_path, "demo", DATABASE_URL=real, TMPDIR=scratch, LANGUAGE="fr") as demo:
        assert any(scratch.iterdir())
        assert re.search(r"\(MJ\)\n +(\S+)", demo.output)[1] == demo.links[0]
        assert len(set(demo.links)) == 4
        for link in demo.links:
            guest = demo.client()
            assert submit(guest, link).is_redirect
            table = re.search(r'href="(/c/\w+/)"', guest.get("/").text)[1]
            assert 'id="entry-' in guest.get(table).text
        assert demo.stop() == 0
    assert not any(scratch.iterdir())
    assert not demo.data_dir.exists()
