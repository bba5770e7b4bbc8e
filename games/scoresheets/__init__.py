"""The yazboz: the score sheet of a game that is played with real tiles."""
