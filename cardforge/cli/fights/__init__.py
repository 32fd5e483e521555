"""The commands that play a fight or give figures for one."""
