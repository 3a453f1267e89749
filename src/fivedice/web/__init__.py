"""The server's host: the JSON API, the pages' routes, live updates and the schedule."""
