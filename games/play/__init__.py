"""Playing at a table: its page, its requests and its admin."""
