"""Numbers, plural forms and times are written for whoever reads them, also after storage."""

import json
import subprocess
import sys
from contextvars import copy_context
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core import text
from core.formats import readers_zone
from core.text import Text, formatted, localised, speaking

CHARTS = "{count:# chart is|# charts are} broken."
CATALOGUES = {
    "ru": {CHARTS: "{count:Сломан # график|Сломано # графика|Сломано # графиков}."},
    "zh": {CHARTS: "{count:#} 个图表已损坏。"},
}
MOMENT = datetime(2030, 1, 31, 1, 5, 9, tzinfo=ZoneInfo("Europe/Moscow"))


@pytest.fixture(autouse=True)
def catalogues(monkeypatch):
    monkeypatch.setattr(text, "translations", lambda code: CATALOGUES.get(code, {}))


def read(words, code):
    """Store the words as JSON and read them back, with every space as a plain one."""
    with speaking(code):
        return " ".join(localised(json.loads(json.dumps(words.dump()))).split())


@pytest.mark.parametrize(
    ("code", "count", "expected"),
    [
        ("en", 0, "0 charts are broken."),
        ("en", 1, "1 chart is broken."),
        ("en", 1.0, "1 chart is broken."),
        ("en", 1200, "1,200 charts are broken."),
        ("en", ["a", "b"], "2 charts are broken."),
        ("ru", 21, "Сломан 21 график."),
        ("ru", 3, "Сломано 3 графика."),
        ("ru", 1.5, "Сломано 1,5 графика."),
        ("ru", 12011, "Сломано 12 011 графиков."),
        ("zh", 1, "1 个图表已损坏。"),
    ],
)
def test_a_number_picks_its_plural_form(code, count, expected):
    assert read(Text(CHARTS, count=count), code) == expected


@pytest.mark.parametrize(
    ("value", "style", "english", "russian"),
    [
        (MOMENT, "date", "Jan 30, 2030", "30 янв. 2030 г."),
        (date(2030, 1, 31), "date", "Jan 31, 2030", "31 янв. 2030 г."),
        (MOMENT, "time", "Jan 30, 2030, 22:05 UTC", "30 янв. 2030 г., 22:05 UTC"),
        (MOMENT, "exact_time", "Jan 30, 2030, 22:05:09 UTC", "30 янв. 2030 г., 22:05:09 UTC"),
        (timedelta(minutes=90), "duration", "1 hr 30 min", "1 ч 30 мин"),
        (timedelta(days=400), "duration", "400 days", "400 дн."),
        (timedelta(), "duration", "0 sec", "0 с"),
        (timedelta(hours=5), "ago", "5 hours ago", "5 часов назад"),
        (0.1234, "percent", "12.3%", "12,3 %"),
        (10_030_000, "compact", "10.03M", "10,03 млн"),
        (["a", "b", "c"], "list", "a, b, and c", "a, b и c"),
        (0.00012, "#", "0.00012", "0,00012"),
        (1234.5, "#", "1,234.5", "1 234,5"),
    ],
)
def test_a_value_is_written_in_the_readers_locale(value, style, english, russian):
    assert formatted(value, style) == english
    with speaking("ru"):
        assert " ".join(formatted(value, style).split()) == russian


def test_times_and_durations_survive_storage_and_a_bare_number_is_not_grouped():
    words = Text(
        "Change {id} ran for {span:duration} from {at:time}.",
        id=12345,
        span=timedelta(hours=2),
        at=datetime(2030, 1, 31, 9, 0, tzinfo=UTC),
    )

    assert read(words, "en") == "Change 12345 ran for 2 hr from Jan 31, 2030, 09:00 UTC."


def test_a_page_reads_a_time_in_its_browsers_zone():
    words = Text("{at:time}", at=datetime(2030, 1, 31, 23, 0, tzinfo=UTC))
    page = copy_context()
    page.run(readers_zone.set, ZoneInfo("Europe/Moscow"))

    assert page.run(str, words) == "Feb 1, 2030, 02:00 MSK"
    assert str(words) == "Jan 31, 2030, 23:00 UTC"


def test_a_template_that_is_no_longer_translated_reads_as_english():
    assert read(Text("{count:# view|# views}", count=21), "ru") == "21 views"


@pytest.mark.parametrize("style", ["# a|# b", "date", "time", "duration", "ago", "percent"])
@pytest.mark.parametrize("value", ["soon", None, {"a": 1}])
def test_a_value_that_does_not_fit_its_style_is_shown_as_it_is(style, value):
    assert localised({"$text": f"{{x:{style}}}", "values": {"x": value}}) == str(value)


def test_babel_is_not_imported_until_it_is_needed():
    code = "import sys, core.text; core.text.tr('{a}', a=1); sys.exit('babel' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
