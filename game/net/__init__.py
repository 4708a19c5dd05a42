"""Phones as private hands: the protocol, a small web server, and its link to the host."""
