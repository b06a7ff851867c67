"""A real nginx on loopback, with HTTPS and the configuration that the hosting guide gives."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.servers import PATIENCE, ROOT, free_port, require, serving, wait_for

MAIN = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    access_log access.log;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""
CERTIFY = (
    "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1 "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


def documented(beginning):
    """The block of code in the hosting guide that begins so."""
    guide = (ROOT / "docs/manual/en/hosting.md").read_text(encoding="utf-8")
    [block] = re.findall(rf"```\w+\n({re.escape(beginning)}.*?)```", guide, re.DOTALL)
    return block


class Proxy:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"

    def client(self, address="127.0.0.1", **options):
        """A browser's stand-in, at another address of loopback if need be."""
        trust = ssl.create_default_context(cafile=self.folder / "certificate.pem")
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=PATIENCE, **options)

    def answers(self):
        with suppress(httpx.TransportError):
            return self.client().get("/jdr/healthz").is_success
        return False


@contextmanager
def behind_nginx(folder, *, stripping=False, **variables):
    """A site at `proxy.url + "/jdr/"`; `proxy.server` is the server behind."""
    nginx = require("nginx", shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"))
    openssl = require("openssl", shutil.which("openssl"))
    subprocess.run([openssl, *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
    proxy = Proxy(folder)
    with serving(folder, VEILLEE_PUBLIC_URL=f"{proxy.url}/jdr", **variables) as proxy.server:
        location = documented("location").replace("http://127.0.0.1:8000", proxy.server.url)
        if stripping:  # With nothing else, not even the Host header.
            location = f"location /jdr/ {{ proxy_pass {proxy.server.url}/; }}"
        (folder / "nginx.conf").write_text(MAIN.format(port=proxy.port, location=location))
        process = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        try:
            wait_for(proxy.answers, "nginx to start")
            yield proxy
        finally:
            process.terminate()
            process.wait()
