"""Setting text in any language: measured as words, broken into lines, and placed as shapes."""
