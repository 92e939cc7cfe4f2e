"""Work in which a model gives its opinion. The model is handed in as a callable."""
