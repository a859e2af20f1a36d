"""Dependency trees, filtered to their content words and matched node by node."""
