"""`fivedice` with no arguments, `fivedice serve` and `fivedice site`."""

import os
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from fivedice.cli.console import out
from fivedice.text import N_, _

DEFAULT_PORT = 8055
_HIGHEST_PORT = 65535
_OWN_PROXY = "localhost"  # Only a program on this computer can connect from there.

PortOption = Annotated[
    int | None, typer.Option(min=0, max=_HIGHEST_PORT, help=_("By default FIVEDICE_PORT, or 8055."))
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        help=_("sqlite:///FILE or postgresql://…; by default FIVEDICE_DB, or the data folder."),
    ),
]


def open_here(port: int | None = None, db: str | None = None) -> None:
    """Serve on this computer, to one player, and open their browser."""
    from fivedice.store import open_database
    from fivedice.web.serving.listening import listen, url_of
    from fivedice.web.serving.proxies import read_trusted_proxies
    from fivedice.web.serving.running import run
    from fivedice.web.settings import LOOPBACK, Limits, Settings

    settings = Settings(
        db,
        local=True,
        phone_address=os.environ.get("FIVEDICE_PHONE_ADDRESS"),
        limits=Limits.from_environment(),
    )
    with listen(LOOPBACK, _port(port)) as listener:
        open_database(db).close()
        url = url_of(LOOPBACK, listener.getsockname()[1])
        out.print(_("Play at {url}. Press Ctrl+C here to stop.", url=url), soft_wrap=True)
        # The port is open already, so the browser's request waits for the server.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        run(settings, listener, proxies=read_trusted_proxies(_OWN_PROXY))


def serve(
    host: Annotated[
        str, typer.Option(help=_("The address to listen on. 0.0.0.0 is every network."))
    ] = "127.0.0.1",
    port: PortOption = None,
    db: DatabaseOption = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help=_("How many processes."))] = 1,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FIVEDICE_PUBLIC_URL",
            help=_("Where players reach the server, if that is through a proxy."),
        ),
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            envvar="FIVEDICE_TRUSTED_PROXIES",
            help=_("The proxies whose forwarding headers are believed, with commas between."),
        ),
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            envvar="FIVEDICE_SITE",
            help=_("Also serve this static site, for when the server can't be reached."),
        ),
    ] = None,
    push_hosts: Annotated[
        str | None,
        typer.Option(
            metavar="HOSTS",
            envvar="FIVEDICE_PUSH_HOSTS",
            help=_("Where turn alerts may go, with commas between, or “none” for no alerts."),
        ),
    ] = None,
) -> None:
    from fivedice.store import open_database
    from fivedice.web.serving.listening import listen, url_of
    from fivedice.web.serving.proxies import read_trusted_proxies
    from fivedice.web.serving.running import run
    from fivedice.web.settings import Limits, Settings, read_public_url, read_push_hosts

    proxies = read_trusted_proxies(_OWN_PROXY if trusted_proxies is None else trusted_proxies)
    settings = Settings(
        db,
        host=host,
        public_url=read_public_url(public_url) if public_url else None,
        site=site and _built_site(site),
        push_hosts=read_push_hosts(push_hosts),
        limits=Limits.from_environment(),
    )
    with listen(host, _port(port)) as listener:
        open_database(db).close()  # Here, so that a problem is told once and in one line.
        url = url_of(host, listener.getsockname()[1])
        out.print(_("Serving at {url}. Press Ctrl+C to stop.", url=url), soft_wrap=True)
        run(settings, listener, workers, proxies)


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help=_("An empty folder, or an earlier site."))
    ] = Path("site"),
) -> None:
    from fivedice.device.building import build_site

    build_site(folder, tell=lambda step: out.print(step, soft_wrap=True))
    done = _(
        "The site is in {place}. Put that folder on any web space that has HTTPS.", place=folder
    )
    out.print(done, soft_wrap=True)


def _built_site(folder: Path) -> Path:
    from fivedice.device.building import is_a_site
    from fivedice.web.settings import BadSetting

    if not is_a_site(folder):
        template = N_("There is no site in {place}. Write one with “fivedice site”.")
        raise BadSetting(template, place=folder)
    return folder.resolve()


def _port(given: int | None) -> int:
    from fivedice.web.settings import BadSetting

    typed = os.environ.get("FIVEDICE_PORT") or str(DEFAULT_PORT) if given is None else str(given)
    if not typed.isdecimal() or int(typed) > _HIGHEST_PORT:
        raise BadSetting(N_("FIVEDICE_PORT must be a number up to {most}."), most=_HIGHEST_PORT)
    return int(typed)
