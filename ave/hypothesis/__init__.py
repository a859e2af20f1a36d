"""Question and answer, rewritten as one affirmative sentence."""
