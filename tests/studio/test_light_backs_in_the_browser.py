"""Where the studio offers light backs."""

from playwright.sync_api import expect
from studio_browser import field

TICK = "Light backs, to save ink"


def test_the_tick_holds_as_the_look_changes(file, page):
    page.goto("#/print")
    expect(page.get_by_role("radio", name="light")).to_have_count(0)
    with page.expect_request(lambda request: "classic-light" in (request.post_data or "")):
        field(page, TICK).check()
    expect(field(page, "Classic")).to_be_checked()
    with page.expect_request(lambda request: "vista-light" in (request.post_data or "")):
        field(page, "Vista").check()
    field(page, TICK).uncheck()
    expect(page.locator("[data-key='theme:vista']")).to_be_checked()
    field(page, "Low ink").check()
    expect(field(page, TICK)).to_have_count(0)
