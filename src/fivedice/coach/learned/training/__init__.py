"""Makes weights by self-play. Playing with weights that exist needs none of this."""
