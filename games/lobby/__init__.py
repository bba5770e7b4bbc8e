"""Making tables and finding them."""
