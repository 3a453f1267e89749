"""What the compiled code of both coaches is built from, and how it is compiled."""
