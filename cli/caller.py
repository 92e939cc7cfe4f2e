"""Who is at the command line, and what they pass to it."""

import getpass
import os
import sys

from access import audit, roles, time_zones, users
from core import identity, runtime
from core.errors import InvalidInput
from core.text import Text, language


def acting_as(user: str | None) -> str:
    """The account that the command acts as. Its audit entries also name the shell's user."""
    try:
        runtime.shared(audit.Origin)["os_user"] = getpass.getuser()
    except (KeyError, OSError):  # A container's user may have a number and no name.
        runtime.shared(audit.Origin)["os_user"] = str(os.getuid())
    account = roles.require(roles.BUILT_IN_ADMIN if user is None else users.normal_name(user))
    identity.user.set(account.name)
    time_zones.fall_back_on_terminal()
    language.set(account.language or "en")
    return account.name


def read_password(from_stdin: bool) -> str:
    if from_stdin:
        if password := sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n"):
            return password
        raise InvalidInput(Text("Standard input held no password. Pipe one in."))
    if not sys.stdin.isatty():
        raise InvalidInput(Text("Give the password on standard input, with --password-stdin."))
    return getpass.getpass()
