"""The browser front end. It is internal, its routes included: they change with the page that calls them."""
