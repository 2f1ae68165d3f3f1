"""Serving: clients' addresses, waiting in line, health, error replies and the web server."""
