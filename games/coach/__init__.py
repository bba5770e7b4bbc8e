"""Advice for people: hints, reviews and the analysis of a rack. Pure, like the bots."""
