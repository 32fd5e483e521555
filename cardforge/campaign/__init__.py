"""Campaign files in, with a place for every field, and edits that keep every other byte."""
