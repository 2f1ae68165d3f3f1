"""Serving: clients' addresses, health, error replies and the web server."""
