"""The table, from the deal to the last trick."""
