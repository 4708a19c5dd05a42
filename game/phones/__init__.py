"""Phones as private hands: a small server on the local network. Nothing here touches pygame."""
