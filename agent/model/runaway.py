"""Noticing a model that has begun to say the same thing over and over."""

SHORTEST_RUN = 2000
"""In characters. No table or list that is meant repeats itself exactly for so long."""
LEAST_REPEATS = 4
PROBE = 200


def repeats_itself(text: str) -> bool:
    earlier = text.rfind(text[-PROBE:], 0, len(text) - 1)
    period = len(text) - PROBE - earlier
    run = max(SHORTEST_RUN, LEAST_REPEATS * period)
    return earlier >= 0 and len(text) >= run and text[period - run :] == text[-run:-period]
