"""The pages and the list of their files, which the server serves."""
