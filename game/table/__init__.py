"""The animated table. It shows events as it plays them, and decides nothing."""
