"""Dynamic initiative: the action picks the die."""
