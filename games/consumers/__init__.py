"""The socket edge: decode, call, send."""
