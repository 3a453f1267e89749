"""Encrypts a message and posts it to a push service. Its libraries take a while to import."""

import asyncio
import hashlib
from collections.abc import Mapping
from typing import NamedTuple

import httpx
from webpush import WebPush
from webpush.types import WebPushKeys, WebPushMessage, WebPushSubscription
from webpush.vapid import VAPID

from fivedice.store.queries.subscriptions import Keys, Subscription

PATIENCE = 10.0

_TLS = httpx.create_ssl_context()


class NoAnswer(Exception):
    pass


class _Origin(NamedTuple):
    """All that the library reads of an address. From a URL, it would leave out the port."""

    scheme: str
    host: str


def new_keys() -> Keys:
    private, public, for_browsers = VAPID.generate_keys()
    return Keys(private.decode(), public.decode(), for_browsers)


def sealed(
    keys: Keys, to: Subscription, host: str, message: Mapping[str, str], seconds: int = 0
) -> WebPushMessage:
    """The service at `host` keeps it for so many seconds. A bad key raises ValueError."""
    sender = WebPush(keys.private.encode(), keys.public.encode(), f"webmaster@{to.site}", seconds)
    receiver = WebPushSubscription.model_construct(
        endpoint=_Origin("https", host),
        keys=WebPushKeys(auth=to.auth, p256dh=to.p256dh),
    )
    return sender.get(dict(message), receiver)


async def post(endpoint: str, message: WebPushMessage, topic: str) -> int:
    """The answer's status. Its body is never read. It replaces a waiting message on that topic."""
    headers = {name: str(value) for name, value in message.headers.items()}
    headers |= {"urgency": "high", "topic": hashlib.sha256(topic.encode()).hexdigest()[:32]}
    try:
        async with (
            asyncio.timeout(PATIENCE),
            httpx.AsyncClient(verify=_TLS, follow_redirects=False, timeout=None) as client,
            client.stream("POST", endpoint, content=message.encrypted, headers=headers) as answer,
        ):
            return answer.status_code
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise NoAnswer(f"{type(error).__name__} {error}".strip()) from error
