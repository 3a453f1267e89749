"""The web app: a JSON API, a socket for live updates, and the pages."""
