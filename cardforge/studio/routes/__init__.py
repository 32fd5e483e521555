"""What the page asks of the server: a module for each screen, which adds to `exchange.routes`."""
