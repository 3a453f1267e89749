"""A push service on loopback, with the browsers behind it. It shares no code with the sender."""

import json
import os
import re
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from tests.servers import Server

CURVE = ec.SECP256R1()
PUBLIC_URL = "https://dice.example.org"


def decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def decrypted(body: bytes, key: ec.EllipticCurvePrivateKey, auth: bytes) -> bytes:
    """As RFC 8291 has it."""
    salt, sender, record = body[:16], body[21:86], body[86:]
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + _point(key) + sender).derive(shared)
    cipher = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    plain = AESGCM(cipher).decrypt(nonce, record, None).rstrip(b"\0")
    assert plain.endswith(b"\2")
    return plain[:-1]


class Inbox:
    """One browser's subscription, made with the server's `key`."""

    def __init__(self, endpoint: str, key: str) -> None:
        self.messages: list[dict] = []
        self.headers = self.claims = None
        self.status = 201
        self.answer_headers = {"content-length": "0"}
        self.hangs = False
        self._key, self._own, self._auth = key, ec.generate_private_key(CURVE), os.urandom(16)
        self.endpoint = endpoint
        keys = {"p256dh": _encoded(_point(self._own)), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    @property
    def titles(self) -> list[str]:
        return [message["title"] for message in self.messages]

    def receive(self, headers, body: bytes) -> None:
        """It checks the signature, as RFC 8292 has it."""
        signed, signature, key = re.fullmatch(
            r"vapid t=(.+)\.(.+), k=(.+)", headers["authorization"]
        ).groups()
        assert key == self._key
        halves = (
            int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:])
        )
        signer = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key))
        signer.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        self.headers, self.claims = headers, json.loads(decoded(signed.partition(".")[2]))
        assert self.claims["aud"] == self.endpoint.rpartition("/")[0]
        assert 0 < self.claims["exp"] - time.time() <= 24 * 60 * 60
        assert headers["content-encoding"] == "aes128gcm"
        self.messages.append(json.loads(decrypted(body, self._own, self._auth)))


class PushService(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.certificate = _certificate(folder)
        self.inboxes: dict[str, Inbox] = {}
        self.closing = threading.Event()
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate, folder / "key.pem")
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def inbox(self, key: str) -> Inbox:
        path = f"/{os.urandom(8).hex()}"
        self.inboxes[path] = Inbox(f"https://{self.host}{path}", key)
        return self.inboxes[path]

    def game_server(self, home: Path, **options) -> Server:
        """One that is behind HTTPS, and may send here and nowhere else."""
        env = {"SSL_CERT_FILE": str(self.certificate), "no_proxy": "*"}
        arguments = ["--public-url", PUBLIC_URL, "--push-hosts", self.host]
        return Server(home, env=env, arguments=arguments, **options)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        inbox = self.server.inboxes[self.path]
        inbox.receive(self.headers, self.rfile.read(int(self.headers["content-length"])))
        if inbox.hangs:
            self.server.closing.wait(60)
        with suppress(OSError):
            self.send_response(inbox.status)
            for header in inbox.answer_headers.items():
                self.send_header(*header)
            self.end_headers()

    def log_message(self, *_arguments) -> None:
        pass


def _encoded(content: bytes) -> str:
    return urlsafe_b64encode(content).decode().rstrip("=")


def _point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _certificate(folder: Path) -> Path:
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=stand-in")
    day = timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = draft.add_extension(address, critical=False).sign(key, SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    (folder / "key.pem").write_bytes(private)
    (path := folder / "certificate.pem").write_bytes(certificate.public_bytes(Encoding.PEM))
    return path
