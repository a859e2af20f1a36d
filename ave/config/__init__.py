"""Rule files, weight tables and models. The only stage that reads and writes YAML."""
