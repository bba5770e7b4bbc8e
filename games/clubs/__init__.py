"""Clubs: members, their nights and tables, and their seasons."""
