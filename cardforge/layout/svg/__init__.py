"""Users' SVG files as shapes. What cannot be drawn is refused by name, and no other file is ever opened."""
