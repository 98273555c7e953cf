"""nginx in front of a test's server, when OSMOSIS_TEST_NGINX names the program."""

import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

NGINX = os.environ.get("OSMOSIS_TEST_NGINX", "")
NOTICE = (
    "Proxy: nginx."
    if NGINX
    else "Proxy: none. To add the nginx sample, set OSMOSIS_TEST_NGINX to that program."
)

# Like a distribution's own settings, these log every request and error.
_SETTINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; scgi_temp_path temp; uwsgi_temp_path temp;
    %s
}
"""
_CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    " -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def nginx(site: str, folder: Path) -> Iterator[int]:
    """Start a `server` block on a free port of 127.0.0.1, with its certificate and logs in a
    folder. It may not be listening yet."""
    subprocess.run(_CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with socket.socket() as reserved:  # bound but not listening, so nginx can share it
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        assert site.count("listen") == site.count("listen 443") == 1
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        (folder / "nginx.conf").write_text(_SETTINGS % site.replace("/etc/ssl/osmosis/", ""))
        command = [NGINX, "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
        subprocess.run([*command, "-t"], check=True)
        with subprocess.Popen(command) as process:
            try:
                yield port
            finally:
                process.terminate()
