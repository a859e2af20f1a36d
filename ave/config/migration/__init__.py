"""Stored files of any format, turned into today's. No other code knows the older ones."""
