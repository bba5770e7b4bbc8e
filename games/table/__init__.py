"""A table around the rounds: seats, the clock and the match. As pure as the rules below it."""
