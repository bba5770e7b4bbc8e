"""What features build on: the running process, a socket's session, and `Feature` itself."""
