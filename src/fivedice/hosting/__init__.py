"""What a server and a browser do alike: the API's routes, refusals, and the schedule."""
