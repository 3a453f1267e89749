"""Starting, playing and listing games, and the sheets that they are played on."""
