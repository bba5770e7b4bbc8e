"""Okey itself: rules, tables, the protocol and the pages that show them."""
