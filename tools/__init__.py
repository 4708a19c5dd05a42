"""What only maintainers run: asset builds, benchmarks and releases."""
