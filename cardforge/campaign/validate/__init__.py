"""From what was typed to tidy entries that the schema accepts."""
