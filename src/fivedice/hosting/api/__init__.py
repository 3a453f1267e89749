"""The routes that every host has. A server adds its own in `web.api`."""

from fivedice.hosting.api import coaching, games, me, records, scores, scripts, sheets

PUBLIC = tuple(module.route for module in (games, coaching, records, scores, sheets, me))
FOR_SCRIPTS = scripts.route
