"""What is known of a language, asked by every source: words, paths, polarity and reference."""
