"""The browser's host: its requests, its store, its coach, and the site's builder."""
