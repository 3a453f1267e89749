"""Turn alerts: a Web Push to a player whom a game waits for, and who is not looking at it."""
