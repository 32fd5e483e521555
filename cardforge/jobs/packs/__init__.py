"""Using a pack in a campaign, and publishing one."""
