"""Scoring, comparing and tuning runs, and testing rule files."""
