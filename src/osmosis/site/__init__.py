"""The pages and the list of their files, for the server and for `osmosis site`."""
