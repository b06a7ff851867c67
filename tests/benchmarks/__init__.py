"""`make bench`: the figures of docs/performance.md. All load goes to loopback."""
