"""The compiled study of one turn: a worth for each of its endings, and then an exact search."""
