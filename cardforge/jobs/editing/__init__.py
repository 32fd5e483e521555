"""Editing a campaign an entry at a time, for someone whose view of it may be out of date."""
