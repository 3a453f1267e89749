"""Live updates: the socket, and what keeps it in step with every process."""
