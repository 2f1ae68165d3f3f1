"""A Redis that also speaks TLS, with a certificate made for the occasion."""

import subprocess

from tests.support.services import RedisServer
from tests.support.site import free_port


class TlsRedisServer(RedisServer):
    """`tls_url` has no options, and `certificate` is its own authority."""

    def __init__(self, folder):
        super().__init__(folder)
        self.tls_port = free_port()
        self.tls_url = f"rediss://127.0.0.1:{self.tls_port}"
        self.certificate = self.folder / "certificate.pem"
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=redis "
            "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
        )
        subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)

    def _launch(self, command, **options):
        tls = f"--tls-port {self.tls_port} --tls-cert-file certificate.pem --tls-key-file key.pem"
        super()._launch([*command, *tls.split(), "--tls-auth-clients", "no"], **options)
