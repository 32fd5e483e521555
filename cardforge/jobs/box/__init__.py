"""Keeping the cards on the table in step with the campaign."""
