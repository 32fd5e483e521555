"""YAML text as a tree that knows where each piece stands, and plain data as YAML text."""
