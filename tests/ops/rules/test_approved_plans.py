"""What is applied once a plan has been approved."""

from tests.support.calls import Request


def test_what_is_applied_is_what_was_approved_whatever_the_source_does(shop, source, target):
    request = Request()
    source.set_params("Revenue", row_limit=99)

    request.apply()

    assert target.params("Revenue")["row_limit"] == 10


def test_a_slug_that_is_taken_after_planning_is_still_safe(shop, target):
    request = Request()
    target.add_dashboard("Another shop", slug="shop")

    assert request.confirm().code == "BLOCKED"
    assert target.names("dashboard") == ["Another shop"]
