"""A finished round on the table again, one choice at a time, with what the coach makes of it."""
