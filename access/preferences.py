from access import audit
from access.roles import require
from db.models import Role
from db.preferences import Preferences
from db.session import transaction


def save_preferences(user: str, preferences: Preferences) -> None:
    """Change a group of console-wide settings, as an admin and on the record."""
    require(user, Role.ADMIN)
    with transaction() as session:
        preferences.store(session)
        audit.record(session, user, "settings_changed", group=preferences.key, values=preferences)
