"""The stages put together: from a rule file and pairs to verdicts."""
