"""The tool catalogue, and the gate that every call passes."""
