"""Standing tables: a circle's lasting link, with its rules and its tally."""
