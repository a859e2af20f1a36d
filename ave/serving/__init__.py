"""`ave serve`: verdicts over HTTP."""
