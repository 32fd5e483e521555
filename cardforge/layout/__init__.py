"""What goes where, as plain geometry. Lengths are points, and y runs down the page."""
