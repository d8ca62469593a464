"""Starts a real kube-apiserver and its etcd, on loopback."""

import secrets
import socket
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

from serving import Endpoint, running
from support import PATIENCE_SECONDS, eventually


class RealServer(Endpoint):
    def __init__(self, port: int, token: str, certificate: Path) -> None:
        super().__init__(port)
        self.headers = {"Authorization": f"Bearer {token}"}
        self.trust = ssl.create_default_context(cafile=certificate)

    def connect(self) -> HTTPConnection:
        return HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS, context=self.trust)

    def has(self, path: str) -> bool:
        try:
            with self.open(path) as response:
                return response.status == 200
        except ConnectionError:
            return False


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


@contextmanager
def real_server(programs: Path, folder: Path) -> Iterator[RealServer]:
    client_port, peer_port, port = free_ports(3)
    client, peer = f"http://127.0.0.1:{client_port}", f"http://127.0.0.1:{peer_port}"
    token = secrets.token_hex()
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    certificate = """openssl req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt
        -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"""
    subprocess.run(certificate.split(), cwd=folder, capture_output=True, check=True)
    etcd = f"""--data-dir etcd --listen-client-urls {client} --advertise-client-urls {client}
        --listen-peer-urls {peer} --initial-advertise-peer-urls {peer} --initial-cluster default={peer}"""
    # ConfigMaps go uncached, since on etcd 3.4 the watch cache refuses streaming lists.
    apiserver = f"""--etcd-servers={client} --bind-address=127.0.0.1 --secure-port={port}
        --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=203.0.113.0/24
        --tls-cert-file=tls.crt --tls-private-key-file=tls.key --token-auth-file=tokens.csv --authorization-mode=RBAC
        --service-account-issuer=https://kubernetes.default.svc --service-account-key-file=tls.key
        --service-account-signing-key-file=tls.key --watch-cache-sizes=configmaps#0"""

    with ExitStack() as stack:
        log = stack.enter_context((folder / "servers.log").open("w"))
        for name, options in [("etcd", etcd), ("kube-apiserver", apiserver)]:
            stack.enter_context(running([programs / name, *options.split()], cwd=folder, stdout=log, stderr=log))
        server = RealServer(port, token, folder / "tls.crt")
        eventually(lambda: server.has("/readyz"))
        yield server
