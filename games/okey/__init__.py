"""The rules of a round, as pure functions: no Django, no clock, no randomness."""
