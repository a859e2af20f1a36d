"""String measures between text and hypothesis, over several views of their words."""
