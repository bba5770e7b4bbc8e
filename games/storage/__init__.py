"""Reading and writing tables' logs, and the rows that summarise them."""
