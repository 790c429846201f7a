"""Opens reports from file:// addresses in Chromium and in Firefox, behind one small interface.

Playwright drives only its own build of Firefox, so Debian's is driven through Marionette.
"""

import base64
import time
from contextlib import contextmanager

import pytest

import normwer
from normwer.reports.html import html_report
from normwer.scoring.significance import CompareOptions
from normwer.utterance import Corpus, Utterance

DESKTOP = 1200, 800
PATIENCE_SECONDS = 30
QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-pings",
    "--mute-audio",
]
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "media.autoplay.default": 0,
    "media.volume_scale": "0.0",
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
}
WATCH_FOR_ERRORS = "() => { window.faults = []; addEventListener('error', (e) => faults.push(e.message)); }"


class Page:
    """What tests do with a page, in terms of the few things that each browser's class gives."""

    def open(self, path, address=""):
        self.visit("about:blank")
        self.visit(path.as_uri() + address)
        self.js(WATCH_FOR_ERRORS)
        self.until("() => document.querySelector('[role=status]').textContent")
        return self

    def until(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.js(function, *arguments)):
            assert time.monotonic() < deadline, f"never true: {function}"
            time.sleep(0.02)
        return value

    def each(self, selector, expression):
        """The expression's value for every element `e` that matches."""
        return self.js(f"(s) => [...document.querySelectorAll(s)].map((e) => {expression})", selector)

    def texts(self, selector):
        return self.each(selector, "e.textContent.trim()")

    def ids(self, result="#r1"):
        return self.texts(f"{result} .list .id")

    def status(self, result="#r1"):
        return self.texts(f"{result} [role=status]")[0]

    def address(self):
        return self.js("() => location.hash")

    def paste(self, address):
        self._after_moving("location.hash = address", address)

    def back(self):
        self._after_moving("history.back()")

    def forward(self):
        self._after_moving("history.forward()")

    def _after_moving(self, statement, address=None):
        moved = "addEventListener('popstate', () => setTimeout(done), { once: true })"
        self.js(f"(address) => new Promise((done) => {{ {moved}; {statement}; }})", address)

    def settle(self):
        self.js(
            "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())))"
        )

    def click(self, selector, text=None):
        """With the mouse, on the first element that matches and has that text."""
        number = 0 if text is None else self.texts(selector).index(text)
        self.js(
            "(s, n) => document.querySelectorAll(s)[n].scrollIntoView({ block: 'nearest' })", selector, number
        )
        self.click_number(selector, number)

    def search(self, words, result="#r1"):
        self.js(
            "(s) => { const box = document.querySelector(s); box.focus(); box.select(); }",
            f"{result} [name=search]",
        )
        self.type(words) if words else self.press("Backspace")

    def is_in_sight(self, selector, number=0):
        """Within the window, with nothing on top of it."""
        return self.js(
            """(selector, number) => {
                const node = [...document.querySelectorAll(selector)].at(number);
                const { x, y, width, height } = node.getBoundingClientRect();
                return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }""",
            selector,
            number,
        )


class ChromiumPage(Page):
    phone = 360, 700

    def __init__(self, browser):
        self.page, self.faults = browser.new_page(), []
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "request", lambda sent: sent.url.startswith(("file:", "data:")) or self.faults.append(sent.url)
        )

    def visit(self, url):
        self.page.goto(url)

    def reload(self):
        self.page.reload()

    def js(self, function, *arguments):
        return self.page.evaluate(f"(all) => ({function})(...all)", list(arguments))

    def click_number(self, selector, number):
        self.page.locator(selector).nth(number).click()

    def choose(self, selector, value):
        self.page.select_option(selector, value)

    def type(self, text):
        self.page.keyboard.type(text)

    def press(self, key):
        self.page.keyboard.press(key)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def pdf(self):
        return self.page.pdf(format="A4")


class FirefoxPage(Page):
    # Its window gets no narrower.
    phone = 500, 800

    def __init__(self, marionette, keys):
        self.marionette, self.keys, self.faults = marionette, keys, []

    def visit(self, url):
        self.marionette.navigate(url)

    def reload(self):
        self.marionette.refresh()
        self.js(WATCH_FOR_ERRORS)

    def js(self, function, *arguments):
        return self.marionette.execute_script(f"return ({function})(...arguments)", arguments, sandbox=None)

    def click_number(self, selector, number):
        target = self.marionette.find_elements("css selector", selector)[number]
        self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).click(target).perform()

    def choose(self, selector, value):
        self.marionette.find_element("css selector", f"{selector} [value={value}]").click()

    def type(self, text):
        self.marionette.actions.sequence("key", "keyboard").send_keys(text).perform()

    def press(self, key):
        names = {"Backspace": "BACK_SPACE", "ArrowLeft": "ARROW_LEFT", "ArrowRight": "ARROW_RIGHT"}
        self.type(getattr(self.keys, names.get(key, key.upper())))

    def resize(self, width, height):
        self.marionette.set_window_rect(width=width, height=height)
        self.until("(width) => innerWidth === width", width)
        self.settle()

    def pdf(self):
        # The driver has no method for this command of WebDriver's.
        printed = self.marionette._send_message("WebDriver:Print", {"page": {"width": 21, "height": 29.7}})
        return base64.b64decode(printed["value"])


@contextmanager
def chromium(package, program, _):
    path = program("chromium")
    with package("playwright.sync_api").sync_playwright() as playwright:
        yield ChromiumPage(playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM))


@contextmanager
def firefox(package, program, folder):
    path, driver = program("firefox-esr"), package("marionette_driver")
    marionette = driver.marionette.Marionette(
        bin=path,
        port=0,
        headless=True,
        prefs=QUIET_FIREFOX,
        workspace=str(folder),
        gecko_log=str(folder / "log"),
    )
    try:
        marionette.start_session()
        yield FirefoxPage(marionette, driver.keys.Keys)
    finally:
        marionette.cleanup()


# Not for the whole session: Playwright keeps an event loop running, in which other tests could start none.
@pytest.fixture(scope="package", params=[chromium, firefox], ids=lambda start: start.__name__)
def browser(request, package, program, tmp_path_factory):
    with request.param(package, program, tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def page(browser):
    """Fails the test if the page raises an error or asks for anything but files."""
    browser.faults.clear()
    browser.resize(*DESKTOP)
    yield browser
    assert [*browser.faults, *browser.js("() => window.faults ?? []")] == []


@pytest.fixture(scope="session")
def write(tmp_path_factory):
    """Write the report of a result, and give its path."""

    def written(result, **options):
        path = tmp_path_factory.mktemp("report") / "report.html"
        options = {"effects": False, "options": CompareOptions(samples=200), **options}
        path.write_text(html_report(result, **options), encoding="utf-8")
        return path

    return written


@pytest.fixture(scope="session")
def scored():
    """Score rows of a reference and a text for each system. A reference may be an `Utterance`."""

    def score(systems, rows, profile="none", metrics=None):
        said = [
            row[0] if isinstance(row[0], Utterance) else Utterance(f"u{n}", row[0])
            for n, row in enumerate(rows, 1)
        ]
        joined = [
            (own, *(Utterance(own.id, text) for text in row[1:])) for own, row in zip(said, rows, strict=True)
        ]
        return normwer.score_corpus(
            Corpus(list(systems), joined), normwer.load_profile(profile), metrics=metrics
        )

    return score


@pytest.fixture(scope="session")
def clinic_page(clinic, tmp_path_factory):
    from click.testing import CliRunner

    from normwer.cli.main import main

    path = tmp_path_factory.mktemp("clinic") / "report.html"
    assert CliRunner().invoke(main, ["score", *map(str, clinic), "--html", str(path)]).exit_code == 0
    return path


@pytest.fixture(scope="session")
def call_page(scored, write):
    """An hour's words and seven systems. The last skips a passage far in, and mishears three words."""
    said = [f"w{n * 7 % 1000}x{'y' * (n % 5)}" for n in range(10_000)]
    for at, word in ((2000, "first"), (5000, "second"), (9000, "third")):
        said[at : at + 2] = "needle", word
    said[7000:7012] = [f"lost{n}" for n in range(12)]
    heard = [
        [f"bad{k}" if n % 97 == k + 1 and word[0] == "w" else word for n, word in enumerate(said)]
        for k in range(6)
    ]
    heard.append(["noodle" if word == "needle" else word for word in said if not word.startswith("lost")])
    rows = [[" ".join(words) for words in (said, *heard)]]
    return write(scored([f"system-{letter}" for letter in "abcdefg"], rows, metrics="wer"))
