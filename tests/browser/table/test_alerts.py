"""Turn alerts in a browser. Its own push service is never asked: a stand-in takes its place."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices
from tests.browser.table.driver import DOUBLE_TAP_MS, FRIEND, ME, Table
from tests.push_service import PushService
from tests.servers import quick_move, wait_for

ALERTS = "/api/me/alerts"

_PUSH_MANAGER = """(subscription, answer) => {
  const unsubscribe = async () => localStorage.removeItem("subscribed");
  const held = {toJSON: () => subscription, unsubscribe};
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? held : null);
  PushManager.prototype.subscribe = async ({applicationServerKey}) => {
    localStorage.subscribed = applicationServerKey;
    return held;
  };
  Object.defineProperty(Notification, "permission", {get: () => localStorage.answer ?? "default"});
  Notification.requestPermission = async () => (localStorage.answer = answer);
}"""
_IPHONE = """
Object.defineProperties(navigator, {standalone: {value: false}, maxTouchPoints: {value: 5}});
delete window.PushManager;
"""
_HIDE = """() => {
  Object.defineProperty(document, "hidden", {value: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def secure_server(service, tmp_path_factory):
    with service.game_server(tmp_path_factory.mktemp("alerts")) as server:
        yield server


@pytest.fixture
def new_phone(browser, service, secure_server):
    """Gives a page and the inbox that it would subscribe to. `answer` is the permission."""
    devices = Devices(browser, f"http://localhost:{secure_server.port}")
    key = secure_server.client().get(ALERTS).json()["key"]

    def new_phone(answer="granted", **options):
        page = devices.open_page(service_workers="allow", **options)
        inbox = service.inbox(key)
        given = f"{json.dumps(inbox.subscription)}, {json.dumps(answer)}"
        page.context.add_init_script(f"if (self.PushManager) ({_PUSH_MANAGER})({given})")
        return page, inbox

    yield new_phone
    devices.close()
    assert devices.take_faults() == []


def endpoint_of(page):
    return page.request.get(ALERTS).json()["endpoint"]


def test_a_player_who_says_yes_is_called_back_by_the_service_worker(new_phone, violations):
    (page, inbox), (other, _inbox) = new_phone(), new_phone()
    blue = Table.create(other, "yatzee", {"name": "Blue"}, FRIEND)
    page.request.post(f"/api/games/{blue.id}/join", data={"name": "Red"})
    red = Table(page, blue.id).open()
    expect(page.locator("#alerts-offer")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Alert me").click()
    expect(red.note).to_contain_text("Alerts are on.")

    page.evaluate(_HIDE)
    for _move in range(2):
        blue.move(quick_move(blue.game))
    (message,) = wait_for(lambda: inbox.messages)

    # A headless browser shows no notification, so this notes what it is asked to show.
    (worker,) = page.context.service_workers
    worker.evaluate(
        "() => {self.shown = []; registration.showNotification = (...a) => shown.push(a)}"
    )
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: page.evaluate("true") and found)
    to = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
    ((title, shown),) = wait_for(lambda: worker.evaluate("shown.length && shown"))
    assert (title, shown["body"]) == ("Your turn", "YAtzee · Blue")

    # Only a real tap may open or focus a window, so this notes what the worker asks for.
    tap = """data => new Promise(asked => {
      clients.openWindow = path => asked(["open", path]);
      WindowClient.prototype.focus = function () { asked(["focus", this.url]); };
      const own = {notification: {data, close() {}}, waitUntil() {}};
      dispatchEvent(Object.assign(new Event("notificationclick"), own));
    })"""
    assert worker.evaluate(tap, shown["data"]) == ["focus", page.url]
    page.goto("/healthz")
    assert worker.evaluate(tap, shown["data"]) == ["open", f"/games/{blue.id}"]


def test_only_the_first_slow_game_with_another_device_asks(new_phone):
    page, _inbox = new_phone()
    offer = page.locator("#alerts-offer")

    def asks(*players, **options):
        Table.new(page, "yatzee", ME, *players, **options)
        page.wait_for_load_state("networkidle")
        return offer.is_visible()

    assert not asks({"name": "Green"})
    assert not asks(FRIEND, clock=60)
    assert asks(FRIEND, clock=86400)
    page.get_by_role("button", name="No, thanks").click()
    assert not asks(FRIEND)
    assert endpoint_of(page) is None


def test_an_iphone_is_told_to_install_the_game(new_phone, violations):
    page, _inbox = new_phone()
    page.add_init_script(_IPHONE)
    Table.new(page, "yatzee", ME, FRIEND)

    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    assert violations(page) == []
    page.goto("/me")
    expect(page.locator("#alerts").get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.locator("[name=alerts]")).to_be_disabled()


def test_a_denied_permission_is_explained(new_phone, violations):
    page, _inbox = new_phone("denied")
    page.goto("/me")
    expect(page.locator("[name=alerts]")).to_be_enabled()
    page.locator("[name=alerts]").click()

    expect(page.get_by_text("This browser blocks alerts")).to_be_visible()
    expect(page.locator("[name=alerts]")).not_to_be_checked()
    assert endpoint_of(page) is None
    assert violations(page) == []


def test_the_switch_holds_through_linking_and_ends_with_the_player(new_phone):
    (page, inbox), (other, _inbox) = new_phone(), new_phone()
    switch = page.locator("[name=alerts]:not([aria-busy])")
    page.goto("/me")
    for endpoint in (inbox.endpoint, None, inbox.endpoint):
        switch.click()
        expect(switch).to_be_checked(checked=bool(endpoint))
        assert endpoint_of(page) == endpoint
        page.wait_for_timeout(DOUBLE_TAP_MS)

    code = other.request.post("/api/me/link-code").json()["code"]
    page.request.post("/api/me/link", data={"code": code})
    assert endpoint_of(page) is None
    page.reload()
    expect(switch).to_be_checked()
    assert endpoint_of(page) == inbox.endpoint

    page.locator("#delete").click()
    page.locator("#question [value=yes]").click()
    page.wait_for_url(lambda url: not url.endswith("/me"))
    assert page.evaluate("localStorage.subscribed") is None
