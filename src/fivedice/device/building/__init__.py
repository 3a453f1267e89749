"""Builds the static site. None of this goes into it."""

from fivedice.device.building.errors import CannotBuild
from fivedice.device.building.folder import is_a_site
from fivedice.device.building.site import build_site

__all__ = ["CannotBuild", "build_site", "is_a_site"]
