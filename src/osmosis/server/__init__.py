"""The HTTP side: the API and the page."""
