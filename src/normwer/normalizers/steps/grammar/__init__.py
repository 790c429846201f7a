"""Written forms, numbers above all, turned into words by rules in YAML."""
