"""What every scene may use."""
