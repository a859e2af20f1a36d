"""Whether the answer is of the right kind, stands in the right place, and meets no conflict."""
