"""The page in Chromium, against a server of our own on loopback."""

import shutil

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
)
MARKUP = "<img src=x onerror=alert(1)>"
BY_PRICE = "SELECT name, price FROM products ORDER BY price DESC"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=OFFLINE.split())
        yield browser.new_page()
        browser.close()


@pytest.fixture
def visit(tab, serve):
    """Opens a session's page. A script error, a blocked resource or a request elsewhere fails the test."""
    faults, urls = [], []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        "request": lambda request: urls[0] in request.url or faults.append(request.url),
    }

    def open_page(session, path="", access=None):
        urls.append(serve(session, access))
        tab.goto(urls[0] + path)
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.evaluate("localStorage.clear()")
    assert not faults


def settle(page, view="asking"):
    expect(page.locator(f"#{view}")).to_have_attribute("aria-busy", "false")


def ask(page, question):
    page.fill("#question", question)
    page.press("#question", "Enter")
    settle(page)


def run(page, sql):
    page.fill("#sql", sql)
    page.press("#sql", "Control+Enter")
    settle(page)


def cells(page):
    return page.locator("#rows td").all_inner_texts()


def test_an_answer_at_each_level_of_explanation(visit, bundled):
    page = visit(bundled)
    page.get_by_role("button", name="How many orders are there?").click()
    expect(page.locator(".figure b")).to_have_text("120")
    ask(page, "🛒 Which products have a price above 20?")
    answer = bundled.ask("🛒 Which products have a price above 20?")
    assert cells(page) == [str(cell) for row in answer.rows for cell in row]
    assert page.input_value("#sql").split() == answer.program.split()
    assert "products.price" in page.inner_text(".gloss")
    spelled = "".join(page.locator(".gloss .word, .gloss mark").all_inner_texts())
    assert spelled.replace(" ", "") == answer.question.replace(" ", "")
    for level, parts in [("High", [True, True]), ("Low", [False, False]), ("Medium", [True, False])]:
        page.get_by_label(level).check()
        settle(page)
        assert [page.locator(part).count() > 0 for part in (".gloss mark", ".steps table")] == parts
        assert page.inner_text(".reading span") == answer.reading


def test_choosing_another_reading_teaching_it_and_forgetting_it(visit, scripted):
    page = visit(scripted("SELECT COUNT(*) FROM orders", "SELECT COUNT(*) FROM products"))
    ask(page, "How big is the range?")
    assert "Unsure" in page.inner_text("#status")
    page.get_by_role("button", name="The number of products").click()
    expect(page.locator(".figure b")).to_have_text("10")
    page.get_by_role("button", name="Teach this reading").click()
    expect(page.locator(".notes")).to_contain_text("From taught example")
    assert "Answered" in page.inner_text("#status") and page.inner_text(".figure b") == "10"
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Forget: How big is the range?").click()
    expect(page.locator("#taught")).to_contain_text("Nothing yet")
    ask(page, "How big is the range?")
    assert page.inner_text(".figure b") == "120"


def test_a_follow_up_refines_the_query_on_show(visit, scripted):
    page = visit(scripted(BY_PRICE))
    ask(page, "products by price")
    run(page, BY_PRICE.replace("price", "stock"))
    ask(page, "top 2")
    assert cells(page) == ["Paper Cups", "900", "Filter Papers", "650"]
    assert page.locator("#thread li").all_inner_texts() == ["products by price", "top 2"]
    assert page.is_disabled("#teach")
    page.get_by_role("button", name="Start afresh").click()
    ask(page, "top 2")
    assert page.locator("#thread li").all_inner_texts() == ["top 2"]


def test_editing_the_sql_then_teaching_and_downloading_it(visit, scripted):
    session = scripted(BY_PRICE, rows=150)
    ask(page := visit(session), "Delete all the orders")
    assert (
        "Declined" in page.inner_text("#status") and page.is_hidden("#result") and page.is_disabled("#teach")
    )
    ask(page, "What went out?")
    run(page, "SELECT colour FROM orders")
    assert "no such column" in page.inner_text("#sql-problem") and page.is_disabled("#teach")
    run(page, sql := "SELECT quantity FROM order_lines")
    assert len(cells(page)) == 100 and "the first 150 rows" in page.inner_text("#row-count")
    page.get_by_role("button", name="Show 50 more").click()
    assert len(cells(page)) == 150
    with page.expect_download() as download:
        page.click("#download")
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 1 + 360
    page.click("#teach")
    expect(page.locator("#taught-count")).to_have_text("1")
    assert [(each.question, each.program) for each in session.taught.examples()] == [("What went out?", sql)]


def test_a_chart_is_drawn_only_where_it_suits_and_to_scale(visit, scripted):
    ask(page := visit(scripted("SELECT 'a' AS k, 30 AS v UNION ALL SELECT 'b', -10")), "both")
    up, down = (bar.bounding_box() for bar in page.locator(".bar").all())
    assert up["width"] == pytest.approx(3 * down["width"], abs=1)
    assert up["x"] == pytest.approx(down["x"] + down["width"], abs=1)
    run(page, "SELECT 2024 AS year, 5 AS sold UNION ALL SELECT 2020, 0 UNION ALL SELECT 2021, 20")
    dots = page.locator(".line circle").all()
    places = [round(float(dot.get_attribute(axis)[:-1])) for dot in dots for axis in ("cx", "cy")]
    assert places == [0, 100, 25, 0, 100, 75]
    for unsuited in ("name, id FROM cities", "country, population FROM cities", "name, country FROM cities"):
        run(page, f"SELECT {unsuited}")
        assert cells(page) and not page.locator(".chart").count()


def test_names_and_cells_are_shown_as_they_are(visit, scripted, make_sqlite):
    source = make_sqlite(f"""CREATE TABLE "<i>t</i>" ("<b>c</b>" TEXT, amount);
        INSERT INTO "<i>t</i>" VALUES ('{MARKUP}', 1), ('b', 2)""")
    page = visit(scripted('SELECT "<b>c</b>", amount FROM "<i>t</i>"', source=source))
    page.get_by_label("Preview <i>t</i>").click()
    expect(page.locator("#rows td").first).to_have_text(MARKUP)
    ask(page, f"show {MARKUP}")
    page.get_by_label("High").check()
    settle(page)
    page.click("#teach")
    expect(page.locator("#taught")).to_contain_text(MARKUP)
    settle(page)
    assert page.inner_text("#rows th") == "<b>c</b>" and MARKUP in page.inner_text(".chart")
    assert not page.locator("main img, main i, th b").count()
    run(
        page,
        "SELECT 9007199254740993, 9e999, x'00', NULL, '', 0, 1234.5, 2024, 1.5e-7, 0.1 + 0.2, 12345 AS id",
    )
    shown = [
        "9007199254740993",
        "Infinity",
        "0x00",
        "null",
        "",
        "0",
        "1,234.5",
        "2024",
        "1.500e-7",
        "0.3",
        "12345",
    ]
    assert cells(page) == shown


def test_the_schema_can_be_searched_and_its_names_used(visit, scripted):
    page = visit(scripted())
    expect(page.locator("#table-count")).to_have_text("5")
    page.fill("#filter", "order date")
    assert page.locator("#tables bdi").all_inner_texts() == ["orders", "order_date"]
    page.fill("#question", "latest")
    page.click(".column")
    assert page.input_value("#question") == "latest order date "


def test_the_playground_draws_each_sample_and_keeps_the_users_own(visit, scripted):
    page = visit(scripted(), "playground")
    for at, count in enumerate([2, 1, 2, 1]):
        if at:
            page.select_option("#sample", index=at)
        settle(page, "playground")
        assert page.locator(".drawing svg").count() == count
        words = page.locator(".drawing >> nth=0 >> [font-weight=bold]").all_text_contents()
        assert sorted(words) == sorted(page.input_value("#sentence").split())
    page.fill("#sentence", "the owl hoot")
    page.press("#sentence", "Enter")
    expect(page.locator(".reason")).to_contain_text("Clash")
    page.fill("#grammar", "S -> 'open")
    page.reload()
    expect(page.locator("#parse-problem")).to_contain_text("S -> 'open")


def test_the_reference_lists_each_call_and_can_try_one(visit, scripted):
    page = visit(scripted("SELECT COUNT(*) FROM orders"), "docs")
    expect(page.locator(".operation")).to_have_count(8)
    page.locator(".trial button").first.click()
    expect(page.locator(".trial pre")).to_contain_text('"reading": "The number of orders."')


def test_the_token_comes_from_the_link_or_is_asked_for(visit, scripted):
    from denota.server.access import Access

    page = visit(scripted(), "#token=a-token-that-is-stale", Access(token := "the-token-of-this-server"))
    expect(page.locator("#unlock")).to_contain_text("not accepted")
    assert "#" not in page.url and not page.inner_text("#tables")
    page.get_by_label("Token").fill(token)
    page.get_by_label("Token").press("Enter")
    expect(page.locator("#table-count")).to_have_text("5")
    page.evaluate("sessionStorage.clear()")
    page.goto(f"{page.url}docs#token={token}")
    expect(page.locator("#table-count")).to_have_text("5")


def test_no_view_is_wider_than_a_phone(visit, scripted):
    page = visit(scripted("SELECT * FROM orders JOIN customers ON customers.id = customer_id", BY_PRICE))
    page.set_viewport_size({"width": 360, "height": 700})
    ask(page, f"orders of {'a' * 80}")
    page.get_by_label("High").check()
    for link, content in [("Ask", ".steps"), ("Grammars", ".drawing"), ("API", ".trial")]:
        page.get_by_role("link", name=link, exact=True).click()
        expect(page.locator(content).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size({"width": 1280, "height": 720})
