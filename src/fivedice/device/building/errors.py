"""Why a site can't be built."""

from fivedice.errors import FivediceError
from fivedice.text import N_


class CannotBuild(FivediceError):
    code = "cannot-build"
    template = N_("Building the site failed in {tool}: {cause}")
