"""Fonts with their metrics, icons, and pictures."""
