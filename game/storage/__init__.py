"""What is kept on disk: settings, the autosave and finished games."""
