"""The claim set beside the text, with each part marked equal, different, denied or missing."""
