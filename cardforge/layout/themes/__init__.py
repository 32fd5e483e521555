"""The theme language: from a theme's data to elements that are ready to be placed."""
