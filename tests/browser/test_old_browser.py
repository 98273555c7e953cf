import json

from playwright.sync_api import expect

from tests.wheel import ROOT


def test_a_browser_that_is_too_old_is_told_so_and_gets_the_rules(browser, server):
    def without_a_unit(route):
        styles = route.fetch().text().replace("(height: 1lh)", "(height: 1unknown)")
        route.fulfill(body=styles, content_type="text/css")

    with browser.new_page() as page:
        page.route("**/*.css", without_a_unit)
        page.goto(server.url)
        notice = page.get_by_text("This browser is too old")
        expect(notice).to_be_visible()
        for name, version in json.loads((ROOT / "build_page/browsers.json").read_text()).items():
            expect(notice).to_contain_text(f"{name.title()} {version}")
        expect(page.get_by_role("button", name="Menu")).to_be_hidden()
        expect(page.get_by_role("heading", name="How to play")).to_be_visible()
