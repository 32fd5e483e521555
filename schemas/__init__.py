"""The JSON Schema of campaign files."""
