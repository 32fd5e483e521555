"""Users' SVG files: made safe and unambiguous, and drawn by resvg. No other file is ever opened."""
