"""Hooks for the apps that build on finished games."""

from django.dispatch import Signal

# Sent with `table_id`, inside the transaction that stores a match's last entry and after its
# seats have their places. What a receiver writes is therefore written exactly once.
match_ended = Signal()

# Sent with `table_id` and `next_id`, inside the transaction that opens a rematch's table.
rematch_opened = Signal()
