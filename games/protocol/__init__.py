"""The wire: bytes to terms to requests, and events to terms to bytes."""
