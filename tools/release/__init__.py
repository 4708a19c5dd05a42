"""Building, packing and trying the downloads."""
