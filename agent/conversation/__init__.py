"""What is stored of a conversation: its settings, its transcript and its events."""
