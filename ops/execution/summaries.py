"""The sentence that reports a change as done."""

from core.names import nonzero
from core.text import Text
from ops.plan import Plan


def of_objects(plan: Plan) -> Text:
    counts = plan.counts()
    return done(
        plan.title,
        Text("{count:# object|# objects} created", count=counts["create"]),
        Text("{count:# object|# objects} changed", count=counts["change"]),
        Text("{count:# object|# objects} removed", count=counts["remove"]),
    )


def done(title: Text, *counts: Text) -> Text:
    if told := nonzero(*counts):
        return Text("{title}: done and verified. {counts}.", title=title, counts=told)
    return Text("{title}: done and verified.", title=title)
