"""What a dashboard looks like."""

from pydantic import Field

from access.readers import Topic
from core.text import Text
from db.columns import short_id
from ops.live import Instance
from ops.pictures import store, taking
from ops.plan import Result
from ops.results import Facts, Image, Links, Notes, Table
from tools.spec import Arguments, Context, Dashboard, EnvironmentName, Name, tool


class Screenshot(Arguments):
    environment: EnvironmentName
    dashboard: Dashboard
    tab: Name | None = Field(None, description="A tab's title. By default all tabs")


@tool(Text("Take a dashboard's picture"), about=Topic.ROWS, is_long=True)
def screenshot_dashboard(context: Context, args: Screenshot) -> Result:
    """Take a picture of a dashboard in a browser, and tell which charts show an error. The user
    sees the picture, and you do not."""
    place = Instance.of(args.environment)
    row = place.dashboard_row(args.dashboard)
    picture, png = taking.take(short_id(), place, row, tab=args.tab, progress=context.progress)
    store.save(picture, png)
    summary = Text("A picture of “{title}” on {name}.", title=row["name"], name=place.name)
    if picture.problems:
        summary = Text(
            "{summary} Charts that show an error or had not drawn: {charts}.",
            summary=summary,
            charts=[each["chart"] for each in picture.problems],
        )
    return Result.of(
        summary,
        Image(str(picture.path)),
        Facts(tabs=picture.tabs),
        Table(problems=[*picture.problems]),
        *Notes.if_any(picture.notes),
        Links(place.links([row["uuid"]])),
        is_trouble=bool(picture.problems),
    )
