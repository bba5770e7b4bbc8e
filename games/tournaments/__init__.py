"""Tournaments: tours of one match at every table, online or with real tiles."""
