"""Which addresses may get alerts. Nothing here opens a connection."""

import pytest

from fivedice.web.alerts.hosts import allowed_host
from fivedice.web.settings import BadSetting, read_push_hosts

USUAL = read_push_hosts(None)


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "wns2-par02p.notify.windows.com",
    ],
)
def test_each_browsers_service_is_known(host):
    assert allowed_host(f"https://{host}/w/a:b?token=c%2b", USUAL) == host


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://web.push.apple.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://127.0.0.1/a",
    ],
)
def test_no_other_address_is(endpoint):
    assert allowed_host(endpoint, USUAL) is None


def test_an_operators_list_takes_the_usual_ones_place():
    hosts = read_push_hosts("Push.example.org:8443, *.example.net")

    assert allowed_host("https://push.example.org:8443/a", hosts)
    assert allowed_host("https://a.b.example.net/a", hosts)
    assert not allowed_host("https://fcm.googleapis.com/a", hosts)
    assert read_push_hosts("none") == read_push_hosts("") == ()


@pytest.mark.parametrize("listed", ["*", "https://push.example.org", "push.*", "a.org/b"])
def test_a_list_of_anything_but_hosts_is_refused(listed):
    with pytest.raises(BadSetting):
        read_push_hosts(listed)
