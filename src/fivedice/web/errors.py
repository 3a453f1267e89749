"""What can be wrong with a request itself, whatever it asks for."""

from fivedice.errors import FivediceError
from fivedice.table.errors import Conflict, Forbidden
from fivedice.text import N_


class UnknownHost(Forbidden):
    code = "unknown-host"
    template = N_("This server does not answer to that name. Its owner can set --public-url.")


class ForeignOrigin(Forbidden):
    code = "foreign-origin"
    template = N_("This server does not take requests from other websites.")


class NoCookie(FivediceError):
    code = "no-cookie"
    template = N_(
        "Nothing was saved, because this browser did not send its cookie. "
        "Allow cookies for this site, and try again."
    )


class WrongMethod(FivediceError):
    code = "wrong-method"
    template = N_("This address does not take that kind of request.")


class TooMany(FivediceError):
    code = "too-many-requests"
    template = N_("That's a lot at once. Wait a little, then try again.")


class TooManySockets(TooMany):
    code = "too-many-sockets"
    template = N_("Too many games are open at once. Close some, then try again.")


class NotOwnComputer(Forbidden):
    code = "not-own-computer"
    template = N_("That can be done only on the computer where you started fivedice.")


class NoHomeNetwork(Conflict):
    code = "no-home-network"
    template = N_("This computer is not on a home network. Connect it to your Wi-Fi first.")


class PhoneDoorShut(Conflict):
    code = "phone-off"
    template = N_("Other devices can't reach this computer until you switch on “Play on a phone”.")


class NoAlerts(Conflict):
    code = "no-alerts"
    template = N_("This server sends no alerts.")


class BadSubscription(FivediceError):
    code = "bad-subscription"
    template = N_("Alerts can't be sent to this browser, because its key is damaged.")


class UnknownPushService(FivediceError):
    code = "unknown-push-service"
    template = N_("This server sends no alerts to this kind of browser. Try another one.")


class CannotListen(Conflict):
    code = "cannot-listen"
    template = N_("Can't listen on {address} ({cause}).")


class PortInUse(CannotListen):
    code = "port-in-use"
    template = N_(
        "Port {port} is in use. If fivedice is already running, open {url}; "
        "if not, choose another port with --port or FIVEDICE_PORT."
    )


class ServerFault(FivediceError):
    code = "server-fault"
    template = N_("Something went wrong in the server. Try again in a moment.")
