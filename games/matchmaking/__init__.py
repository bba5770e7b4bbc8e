"""The queue for rated matches."""
