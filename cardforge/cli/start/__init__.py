"""The commands that begin, check and build a campaign."""
