"""Lets pure code mark text for the catalogue without importing Django."""


def N_(text: str) -> str:  # noqa: N802
    return text
