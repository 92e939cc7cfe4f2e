"""What the model is sent: the transcript, its summary, and attached files."""
