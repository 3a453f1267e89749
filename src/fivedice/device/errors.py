"""What can go wrong in a browser that has no server."""

from fivedice.errors import FivediceError
from fivedice.services.errors import StorageFailed
from fivedice.text import N_


class StorageRefused(StorageFailed):
    template = N_(
        "This browser won't let the game use its storage, so nothing was saved. "
        "Open the game again. If that doesn't help, allow site data and leave private browsing."
    )


class StorageFull(StorageFailed):
    template = N_("This device's storage is full, so that was not saved. Free some, and try again.")


class NewerStore(StorageFailed):
    template = N_(
        "A newer release of fivedice has stored the games here. "
        "Close the game, and open it again with a connection."
    )


class DeviceFault(FivediceError):
    code = "device-fault"
    template = N_("Something went wrong in the game. Your saved games are safe. Try again.")
