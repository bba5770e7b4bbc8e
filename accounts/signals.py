"""What `games` must hear of, though `accounts` may not import it."""

from django.dispatch import Signal

# A browser is about to give up its guest. Arguments: `guest`, and `successor`, which is the Player
# that the browser signs in as, or None if it signs out. Sent outside any transaction.
guest_left = Signal()
