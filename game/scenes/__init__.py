"""The manager and its scenes. A scene shows and asks, and returns a route; none imports another."""
