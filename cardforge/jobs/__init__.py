"""One function for each thing a user asks for. The commands and the studio both call these."""
