"""The site as plain files on loopback, under a sub-path, and a visitor to it in Chromium."""

import base64
import json
import os
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from cupkeeper.saves import games
from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.image.staging import write_tree
from cupkeeper_host.site import box
from cupkeeper_host.site.runtime import runtime_files

SUB_PATH = "/some one/cupkeeper/"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PATIENCE_MS = 60_000  # This only turns a hang into a failure.

KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "ok": "Enter", "back": "Escape"}
KEYS |= {f"p{seat}": str(seat) for seat in range(1, 7)}

# This runs in the page, which is much quicker than a round trip for each entry of a menu.
MOVE_TO = """async ([wanted, key]) => {
    const said = document.querySelector("#said");
    const chosen = () => said.textContent.split(". ")[0];
    for (let moves = 0; moves < 30 && !chosen().includes(`: ${wanted}`); moves++) {
        const before = chosen();
        for (const edge of ["keydown", "keyup"]) {
            document.body.dispatchEvent(new KeyboardEvent(edge, { key, code: key, bubbles: true }));
        }
        for (let ms = 0; chosen() === before; ms += 10) {
            if (ms > 20_000) return chosen();
            await new Promise((done) => setTimeout(done, 10));
        }
    }
    return chosen();
}"""

expect.set_options(timeout=PATIENCE_MS)


@cache
def assets():
    try:
        runtime_files()
    except CupkeeperError as error:
        if "needs npm" not in str(error):
            raise
        pytest.skip(str(error))
    return box.assets()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """What `make site` built, if CUPKEEPER_SITE names it, or else the first page alone."""
    if built := os.environ.get("CUPKEEPER_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    write_tree(box.published(assets()), folder)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def translate_path(self, path):
        prefix = SUB_PATH.replace(" ", "%20")
        is_there = prefix in path and path.rpartition("/")[2] != self.server.lacking
        return super().translate_path(path.removeprefix(prefix) if is_there else "/none")

    def copyfile(self, source, output):
        data = source.read()
        self.server.sent.append((self.path, len(data)))
        with suppress(ConnectionError):  # a browser drops what it no longer wants
            output.write(data)

    def log_message(self, *details):
        pass


@contextmanager
def hosted(folder):
    """Yields the server, which compresses nothing and notes each file's size in `sent`.

    It has no file of the name in `lacking`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Files) as server:
        server.folder, server.sent, server.lacking = folder, [], None
        server.address = f"http://127.0.0.1:{server.server_port}{SUB_PATH.replace(' ', '%20')}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Visitor:
    """Knows the box only as a player does: by its keys, and by what the page says that it shows."""

    def __init__(self, tabs, server, wait=True):
        self.tabs, self.server = tabs, server
        tabs.set_default_timeout(PATIENCE_MS)
        self.page = tabs.new_page()
        self.page.on("dialog", lambda leave_unsaved: leave_unsaved.accept())
        self.notice = self.page.get_by_role("status")
        self.page.goto(server.address)
        if wait:
            self.wait_until_on()

    def wait_until_on(self):
        expect(self.page.locator("body")).to_have_attribute("data-state", "on")
        expect(self.page.locator("#said")).not_to_be_empty()

    def reload(self):
        self.page.reload()
        self.wait_until_on()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def middle(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def said(self):
        return self.page.evaluate("document.querySelector('#said').textContent")

    def sees(self, text):
        self.until(lambda: text in self.said())

    def is_told(self, text):
        expect(self.notice).to_contain_text(text, use_inner_text=True)

    def sleep(self, seconds):
        """As when a phone sleeps: the date moves on, and nothing runs meanwhile."""
        skip = "(ms) => { const now = Date.now; Date.now = () => now() + ms; }"
        reached = 0
        # A worker that has just ended, such as the one that made a backup, may still be listed.
        for worker in self.page.workers:
            with suppress(Error):
                worker.evaluate(skip, 1000 * seconds)
                reached += 1
        assert reached

    def tap(self, name, sees=None, after=2):
        """Taps once no screen is still settling. Without `sees`, any new picture will do."""
        self.sleep(after)
        before = None if sees else self.frame()
        self.page.touchscreen.tap(*self.middle(name))
        if sees:
            self.sees(sees)
        else:
            self.until(lambda: self.frame() != before)

    def chosen(self):
        """The first sentence names the cursor's place. The rest may change without a key."""
        return self.said().split(". ")[0]

    def press(self, roles, sees, after=2):
        """Presses keys such as "ok p1" on the keyboard, in a burst, once the screen has settled."""
        self.sleep(after)
        for role in roles.split():
            self.page.keyboard.press(KEYS[role])
        self.sees(sees)

    def choose(self, entry, sees, going="right"):
        assert entry in self.page.evaluate(MOVE_TO, [entry, KEYS[going]])
        self.press("ok", sees)

    def start_tally(self):
        """Starts a Tally for two, and gives seat 2 a point."""
        self.choose("Tally", "Who plays?")
        self.press("ok", "Seat 2: 0")
        self.score(2, {1: 0, 2: 1})

    def score(self, seat, totals):
        self.press(f"p{seat}", f"Seat {seat}: {totals[seat]}")
        self.wait_until_saved(totals=totals)

    def sees_totals(self, totals):
        for seat, total in totals.items():
            self.sees(f"Seat {seat}: {total}")

    def save_backup(self):
        """Returns the path of the file."""
        with self.page.expect_download() as download:
            self.from_menu("Save a backup")
        return download.value.path()

    def offer_backup(self, data):
        """Returns the page's question or refusal."""
        file = {"name": "b.json", "mimeType": "application/json", "buffer": data}
        with self.page.expect_file_chooser() as chooser:
            self.from_menu("Load a backup")
        chooser.value.set_files(file)
        expect(self.page.locator("#message")).to_be_visible()
        return self.page.inner_text("#message")

    def answer(self, word):
        self.page.get_by_role("dialog").get_by_role("button", name=word).tap()

    def until(self, condition):
        for _ in range(PATIENCE_MS // 20):
            if condition():
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"it never happened, and the panel says: {self.said()}")

    def frame(self):
        """The canvas's pixels, as eight pages of 128 columns."""
        packed = self.page.evaluate("""() => {
            const canvas = document.querySelector("#device canvas");
            const { data } = canvas.getContext("2d").getImageData(0, 0, 128, 64);
            const frame = new Uint8Array(1024);
            for (let n = 0; n < 8192; n++) {
                if (data[4 * n + 3]) frame[(n >> 10) * 128 + (n & 127)] |= 1 << ((n >> 7) & 7);
            }
            return btoa(String.fromCharCode(...frame));
        }""")
        return base64.b64decode(packed)

    def stored(self):
        """All that the browser holds, as text."""
        return self.page.evaluate("""async () => {
            const done = (ask) => new Promise((to) => (ask.onsuccess = () => to(ask.result)));
            const [{ name }] = await indexedDB.databases();
            const database = await done(indexedDB.open(name));
            const kept = await done(database.transaction("saves").objectStore("saves").getAll());
            database.close();
            return kept.at(-1) ?? "";
        }""")

    def wait_until_saved(self, save="game", **game):
        """The box saves a moment after a key, and a reload is a power cut."""

        def is_saved():
            files = json.loads(self.stored() or "{}").get("files") or {}
            saved = games.parse(json.loads(files.get(f"a/{save}", "\nnull").partition("\n")[2]))
            return saved and all(getattr(saved[1], name) == game[name] for name in game)

        self.until(is_saved)

    def from_menu(self, name):
        self.button("More").tap()
        self.page.locator("#menu").get_by_role("button", name=name).tap()

    def wait_until_kept_offline(self):
        self.until(lambda: self.page.evaluate("navigator.serviceWorker.controller !== null"))


@pytest.fixture
def visit(browser, site):
    """Opens the site in a new browser profile. Fails the test on an error, or a foreign request."""
    errors, requests, addresses = [], [], []
    with ExitStack() as stack:

        def visit(screen=PHONE, folder=site, before="", offline_copy=False, **options):
            options["service_workers"] = "allow" if offline_copy else "block"
            server = stack.enter_context(hosted(folder))
            addresses.extend([server.address, "blob:"])
            tabs = stack.enter_context(browser.new_context(**screen, **options))
            tabs.add_init_script(before)
            tabs.on("weberror", lambda error: errors.append(error.error.message))
            tabs.on("request", lambda request: requests.append(request.url))
            tabs.on("console", lambda said: "Traceback" in said.text and errors.append(said.text))
            return Visitor(tabs, server)

        yield visit
    assert not errors, errors
    assert [url for url in requests if not url.startswith(tuple(addresses))] == []
