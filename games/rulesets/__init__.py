"""Saved sets of house rules, and the pages on which they are written, tried and shared."""
