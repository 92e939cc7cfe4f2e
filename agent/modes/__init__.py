"""The two ways in which a model's reply becomes tool calls. Both lead to the same gate."""
