"""A browser's translator replaces the page's text, and the game goes on working."""

from playwright.sync_api import expect

from tests.browser.player import after

# It translates into capitals, and counts how often it has met each text.
TRANSLATOR = """() => {
  window.met = {};
  function translate() {
    const texts = document.createNodeIterator(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (!/[a-z]/.test(text.data)) continue;
      met[text.data] = (met[text.data] ?? 0) + 1;
      const font = document.createElement("font");
      font.append(text.data.toUpperCase());
      text.replaceWith(font);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
}"""


def test_buttons_that_have_changed_can_be_pressed(visit):
    player = visit(after("osmosis", 18))
    player.page.evaluate(TRANSLATOR)
    player.button("MENU").click()
    player.sheet.get_by_role("button", name="SHOW ME HOW TO WIN").click()
    player.button("TAKE OVER").click()
    expect(player.button("TAKE OVER")).to_be_hidden()


def test_a_text_that_has_not_changed_is_not_written_again(visit):
    player = visit(after("klondike-vegas", 7))
    player.page.evaluate(TRANSLATOR)
    for count in (1, 2):
        player.tap("draw")
        player.has_made(count)
    assert player.page.evaluate("met.Balance") == 1


def test_a_hint_has_none_of_the_buttons_of_the_tip_that_it_replaced(visit):
    player = visit(after("osmosis", 18), settings={"guided": False})
    player.is_told("Fill all four rows")
    player.button("Hint").click()
    expect(player.message).not_to_contain_text("Fill all")
    expect(player.button("No tips")).to_be_hidden()
