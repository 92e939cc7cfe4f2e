"""The tools for any assistant, over the Model Context Protocol."""
