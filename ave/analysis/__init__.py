"""Tokens, tags and trees. The only stage that knows spaCy."""
