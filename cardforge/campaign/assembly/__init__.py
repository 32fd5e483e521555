"""From tidy entries to the model."""
