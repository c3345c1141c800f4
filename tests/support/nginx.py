"""The nginx configuration of docs/deployment.md, in a real nginx, with TLS."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.manual import examples, need
from tests.support.ports import free_port

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or "nginx"
SELF_SIGN = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    " -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
)


def configuration(folder, port, server_port):
    (site,) = examples("docs/deployment.md", "nginx")
    for theirs, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{server_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/wordnet": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    logs = "error_log error.log;"
    return (
        f"daemon off; master_process off; pid pid; {logs} events {{}} http {{ {scratch} {site} }}"
    )


@contextmanager
def nginx_for(server_port, folder):
    need(NGINX, "openssl")
    port = free_port()
    subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configuration(folder, port, server_port))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
        try:
            while not listening(port):
                assert nginx.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()


def listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
