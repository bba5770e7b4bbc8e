"""Bots that play from another machine: the client that runs them, and the view it asks for."""
