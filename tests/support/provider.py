"""A local OpenID Connect provider that vouches for one person, by the authorization code flow."""

import base64
import json
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

CLIENT_ID, CLIENT_SECRET = "dashwarden", "planted-client-secret"


class Provider(ThreadingHTTPServer):
    def __init__(self, **claims):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.claims, self.nonces = claims, {}
        self.prompts = []
        self.key = rsa.generate_private_key(65537, 2048)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        provider, address = self.server, urlsplit(self.path)
        if address.path == "/authorize":
            asked, code = dict(parse_qsl(address.query, True)), uuid.uuid4().hex
            provider.prompts.append(asked.get("prompt"))
            provider.nonces[code] = asked["nonce"]
            back = f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"
            self.answer(302, {}, Location=back)
        elif address.path == "/keys":
            key = jwt.algorithms.RSAAlgorithm.to_jwk(provider.key.public_key(), as_dict=True)
            self.answer(200, {"keys": [key | {"kid": "only"}]})
        else:
            paths = {
                "authorization_endpoint": "authorize",
                "token_endpoint": "token",
                "jwks_uri": "keys",
            }
            endpoints = {name: f"{provider.url}/{path}" for name, path in paths.items()}
            self.answer(200, {"issuer": provider.url} | endpoints)

    def do_POST(self):
        provider, now = self.server, int(time.time())
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        client = base64.b64decode(self.headers["Authorization"].removeprefix("Basic ")).decode()
        assert client == f"{CLIENT_ID}:{CLIENT_SECRET}"
        claims = {"iss": provider.url, "aud": CLIENT_ID, "iat": now, "exp": now + 300}
        claims |= provider.claims | {"nonce": provider.nonces.pop(form["code"])}
        id_token = jwt.encode(claims, provider.key, "RS256", {"kid": "only"})
        self.answer(200, {"id_token": id_token, "access_token": "unused", "token_type": "Bearer"})

    def answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())
