"""The game in a browser: `page` runs there, on `static`, and `building` makes the site."""
