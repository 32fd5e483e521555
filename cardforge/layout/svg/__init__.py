"""Plain SVG files and path data as vector shapes."""
