"""The built-in card library, the sample campaign and the start of a new one."""
