"""Whether the device in use gets turn alerts."""

from dataclasses import dataclass
from typing import Annotated

from fivedice.hosting.routing import Routes
from fivedice.services.checking import Within
from fivedice.services.requests import Body
from fivedice.store.queries import subscriptions
from fivedice.store.queries.subscriptions import Subscription
from fivedice.web.addresses import has_alerts, host_name
from fivedice.web.alerts.sending import Alerts
from fivedice.web.caller import Caller
from fivedice.web.errors import NoAlerts

_LONGEST_HOST = 253

route = Routes("alerts")


class SubscriptionKeys(Body):
    p256dh: Annotated[str, Within(pattern=r"^[0-9A-Za-z_-]{87}=?$")]
    auth: Annotated[str, Within(pattern=r"^[0-9A-Za-z_-]{22}(==)?$")]


class SubscriptionBody(Body):
    endpoint: Annotated[str, Within(longest=2000)]
    keys: SubscriptionKeys


@dataclass(frozen=True)
class AlertsView:
    key: str
    """The server's public key, which a browser subscribes with."""
    endpoint: str | None
    """Where this device's alerts go, if they are on."""


@route("GET", "/api/me/alerts")
async def get_alerts(caller: Caller) -> AlertsView:
    keys = await _alerts(caller).keys()
    endpoint = await caller.store.database.reading(subscriptions.endpoint_of)(await caller.me())
    return AlertsView(keys.for_browsers, endpoint)


@route("PUT", "/api/me/alerts", status=204, rationed=True)
async def switch_alerts_on(caller: Caller, body: SubscriptionBody) -> None:
    site = host_name(caller.shared_site.split("/")[2])[:_LONGEST_HOST]
    new = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, caller.language, site)
    await _alerts(caller).check(new)
    add = caller.store.database.writing(subscriptions.add)
    await add(await caller.me(), new, caller.tables.now())


@route("DELETE", "/api/me/alerts", status=204)
async def switch_alerts_off(caller: Caller) -> None:
    await caller.store.database.writing(subscriptions.remove)(await caller.me())


def _alerts(caller: Caller) -> Alerts:
    if not has_alerts(caller.connection):
        raise NoAlerts
    alerts: Alerts = caller.connection.app.state.alerts
    return alerts
