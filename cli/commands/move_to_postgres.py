from cli.terminal import say
from core.text import tr
from db import transfer


def command() -> None:
    say(
        tr(
            "Copied {count:# row|# rows}. The SQLite file is left as it was.",
            count=transfer.to_postgres(),
        )
    )
