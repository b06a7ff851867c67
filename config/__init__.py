"""The site as a whole: settings, routes, the server and the `veillee` command."""

__version__ = "1.0.0"
