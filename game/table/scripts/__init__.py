"""What the director plays for each event: generators that move things and yield seconds."""
