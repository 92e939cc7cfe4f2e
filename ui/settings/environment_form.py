"""The fields of an environment: how it is reached, and how it is guarded."""

from typing import Any

import streamlit as st

from core.errors import InvalidInput
from core.text import Text, tr
from db.models import Environment
from ops import environments
from ui.widgets.stored_fields import StoredFields


class EnvironmentForm:
    """Draws the fields, inside a form of the caller's."""

    def __init__(self, now: Environment, key: str) -> None:
        self.fields = StoredFields(key)
        self._now = now
        self._stored: dict[str, Any] = {
            "url": now.url or "",
            "username": now.username or "",
            "password": "",
            "provider": now.provider or "db",
            "ca_certificate": now.ca_certificate or "",
            "headers": "",
            "no_headers": False,
            "protected": bool(now.protected),
            "four_eyes": bool(now.four_eyes),
            "own_sign_in": bool(now.own_sign_in),
        }
        self._entered = self._account() | self._network() | self._guards()

    def edits(self) -> dict[str, Any]:
        """What the person changed, as arguments of `environments.save`."""
        edits = {k: value for k, value in self._entered.items() if value != self._stored[k]}
        if edits.pop("no_headers", False):
            if "headers" in edits:
                raise InvalidInput(Text("Either enter extra headers, or remove them."))
            edits["headers"] = ""
        return edits

    def _key(self, name: str, label: str | None = None) -> str:
        return self.fields.key(label or name, self._stored[name])

    def _account(self) -> dict[str, Any]:
        url = st.text_input(
            tr("Address"), placeholder="https://superset.example.com", key=self._key("url")
        )
        account, secret, provider = st.columns([2, 2, 1])
        return {
            "url": url,
            "username": account.text_input(
                tr("Service account"), key=self._key("username"), autocomplete="off"
            ),
            "password": secret.text_input(
                tr("Password"),
                type="password",
                placeholder=tr("Unchanged") if self._now.name else None,
                key=self._key("password"),
            ),
            "provider": provider.selectbox(
                tr("Sign-in"),
                environments.PROVIDERS,
                format_func={"db": tr("Local account"), "ldap": "LDAP"}.__getitem__,
                key=self._key("provider"),
            ),
        }

    def _network(self) -> dict[str, Any]:
        has_headers = bool(self._now.encrypted_headers)
        left, right = st.columns(2)
        certificate = left.text_area(
            tr("CA certificate (PEM), if Superset's is not publicly trusted"),
            height=68,
            key=self._key("ca_certificate", "ca"),
        )
        headers = right.text_area(
            tr("Extra headers for a gateway, one a line"),
            height=68,
            placeholder=tr("Unchanged") if has_headers else "X-Gateway-Key: …",
            help=tr("They are stored encrypted, and never shown again."),
            key=self._key("headers"),
        )
        no_headers = has_headers and right.checkbox(
            tr("Remove the extra headers"), key=self._key("no_headers", "no-headers")
        )
        return {"ca_certificate": certificate, "headers": headers.strip(), "no_headers": no_headers}

    def _guards(self) -> dict[str, Any]:
        titles = {
            "protected": tr("Protected: only admins confirm changes"),
            "four_eyes": tr("Four eyes: nobody confirms their own request"),
            "own_sign_in": tr(
                "Own sign-in: people use their own Superset accounts and permissions"
            ),
        }
        return {
            name: st.checkbox(title, key=self._key(name, name.replace("_", "-")))
            for name, title in titles.items()
        }
