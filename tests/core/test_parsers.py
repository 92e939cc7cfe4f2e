from datetime import timedelta

import pytest

from core import durations
from core.fences import unfenced


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("30m", 30),
        ("26h", 26 * 60),
        ("1h30m", 90),
        ("1.5 Hours", 90),
        ("2 дня 1 час", 49 * 60),
        ("2个小时", 120),
        ("1w", 7 * 24 * 60),
    ],
)
def test_a_duration_is_read(text, minutes):
    assert durations.parse(text) == timedelta(minutes=minutes)


@pytest.mark.parametrize("text", ["", "30", "h", "-2h", "2 months", "2026-01-31", "9" * 400 + "w"])
def test_other_text_is_no_duration(text):
    assert durations.parse(text) is None


@pytest.mark.parametrize(
    "text", ["{}", "```json\n{}\n```", " ```\n{}\n```\n", "```{}```", "```json{}```", "```json\n{}"]
)
def test_a_fence_around_the_whole_text_is_taken_off(text):
    assert unfenced(text) == "{}"


def test_a_fence_inside_the_text_stays():
    assert unfenced("note\n```\n1\n```\n") == "note\n```\n1\n```\n"
