"""The players' pages on the home network: a second listener, which has only their routes."""
