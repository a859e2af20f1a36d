"""Corpora, run files and hypothesis sheets. The only stage that reads them."""
