"""Lets a test that was written for a server's pages run on the static site.

The site's addresses come after a #, and its requests go to a web worker instead of the network.
"""

import json
from base64 import b64decode, b64encode
from contextlib import contextmanager
from fnmatch import fnmatch
from types import SimpleNamespace

import httpx
from playwright.sync_api import Page

from tests.servers import wait_for

START_MS = 90_000

# Notes the worker that answers the pages, and each move that it has answered.
LISTEN_IN = """
window.moves = [];
window.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    if (!address.endsWith("play.js")) return;
    window.python = this;
    this.asked = new Set();
    this.addEventListener("message", ({data}) => {
      if (this.asked.delete(data.answers)) moves.push(data.value[0]);
    });
  }
  postMessage(message) {
    if (message.call > 0 && message.given[1]?.endsWith?.("/moves")) this.asked?.add(message.call);
    super.postMessage(message);
  }
};
"""
_NO_COACH = """
window.Worker = class extends Worker {
  postMessage(message) {
    if (this === window.python) super.postMessage(message);
  }
};
"""
DO_JOB = """job => new Promise(resolve => {
  const {postMessage} = self;
  self.postMessage = message => {
    if (message.answers !== -1) return postMessage.call(self, message);
    self.postMessage = postMessage;
    resolve([...message.value]);
  };
  const data = {call: -1, name: "work", given: [new Uint8Array(job)]};
  dispatchEvent(new MessageEvent("message", {data}));
})"""
"""Has the coach's worker do a packed job, and gives the packed answer."""
_ASK = """([method, address, body]) => new Promise((resolve, reject) => {
  const call = (window.calls = (window.calls ?? 0) - 1);
  python.addEventListener("message", function heard({data}) {
    if (data.answers !== call) return;
    python.removeEventListener("message", heard);
    if (data.fault) reject(new Error(data.fault));
    else resolve([...data.value.slice(0, 2), data.value[3].toBase64()]);
  });
  const given = [method, address, Uint8Array.fromBase64(body), "en"];
  python.postMessage({call, name: "answer", given});
})"""
_FOLLOW = """path => {
  document.body.dataset.left = "";
  const link = Object.assign(document.createElement("a"), {href: `#${path}`});
  document.body.append(link);
  link.click();
  link.remove();
}"""
_DRAWN = ":root:not([data-waiting]) body:not([data-left]):has(main:not(#starting))"


class SitePage(Page):
    site: str

    @classmethod
    def of(cls, page: Page, site: str, *, has_coach: bool = True) -> "SitePage":
        page.add_init_script(LISTEN_IN if has_coach else LISTEN_IN + _NO_COACH)
        page.__class__, page.site = cls, site
        return page

    @property
    def url(self):
        return self.site.rstrip("/") + super().url.partition("#")[2]

    @property
    def request(self):
        def answer(method, address, data=b""):
            body = json.dumps(data) if isinstance(data, dict) else data
            response = self.api().request(method, address, content=body)
            return SimpleNamespace(
                ok=response.is_success, json=response.json, text=lambda: response.text
            )

        return SimpleNamespace(
            get=lambda address: answer("GET", address),
            post=lambda address, data: answer("POST", address, data),
        )

    def api(self) -> httpx.Client:
        """Asks this page's Python directly."""
        return httpx.Client(base_url="http://device", transport=httpx.MockTransport(self._ask))

    def open(self, path=""):
        """Load the site afresh, as from the home screen or a link."""
        if self._is_open():
            super().goto(self.site + "fivedice-site.txt")
        super().goto(self.site + (path and f"#{path}"))
        return self.drawn()

    def goto(self, path):
        path = "/import" if path == "/healthz" else path
        if not self._is_open():
            return self.open(path)
        self.evaluate(_FOLLOW, path)
        return self.drawn()

    def reload(self):
        super().reload()
        return self.drawn()

    def go_back(self):
        self.evaluate("document.body.dataset.left = ''; history.back()")
        return self.drawn()

    def drawn(self):
        self.wait_for_selector(_DRAWN, state="attached", timeout=START_MS)
        return self

    def wait_for_url(self, wanted):
        def is_there():
            self.evaluate("0")
            url = self.url.partition("#")[0]
            return wanted(url) if callable(wanted) else fnmatch(url, f"*{wanted}")

        wait_for(is_there, what=f"the address {wanted}")
        self.drawn()

    @contextmanager
    def expect_response(self, pattern):
        assert pattern == "**/moves"
        before, answer = self.evaluate("moves.length"), SimpleNamespace()
        yield answer
        status = wait_for(lambda: self.evaluate(f"moves[{before}]"), what="a move's answer")
        answer.value = SimpleNamespace(ok=status == 200, text=lambda: f"Status {status}")

    def _is_open(self):
        return super().url.partition("#")[0] == self.site

    def _ask(self, request):
        if not self._is_open():
            self.open("/import")
        wait_for(lambda: self.evaluate("Boolean(window.python)"), what="the worker")
        sent = [request.method, request.url.raw_path.decode(), b64encode(request.read()).decode()]
        status, media_type, content = self.evaluate(_ASK, sent)
        return httpx.Response(
            status, headers={"content-type": media_type}, content=b64decode(content)
        )
