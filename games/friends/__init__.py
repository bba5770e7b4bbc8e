"""Friends, blocks, and invitations to a table."""
