"""People's own Superset sign-ins, for the environments that demand them."""

from sqlalchemy import delete

from access import audit
from access.roles import require
from core import vault
from core.errors import InvalidInput
from core.text import Text
from db.models import OwnAccount
from db.session import transaction
from ops import environments


def save(user: str, name: str, username: str, password: str) -> None:
    """Only a sign-in that Superset accepts is kept."""
    environment = environments.get(name)
    if not (username.strip() and password):
        raise InvalidInput(Text("Give your Superset user name and password."))
    account = OwnAccount(
        environment=environment.name,
        user=require(user).name,
        url=environment.url,
        username=username.strip(),
        encrypted_password=vault.encrypt(password),
    )
    environments.client(environment, account).user_id()
    with transaction() as session:
        audit.record(
            session,
            user,
            "own_sign_in_saved",
            environment=environment.name,
            account=account.username,
        )
        session.merge(account)


def forget(user: str, name: str) -> None:
    require(user)
    with transaction() as session:
        audit.record(session, user, "own_sign_in_removed", environment=name)
        session.execute(delete(OwnAccount).filter_by(environment=name, user=user))
