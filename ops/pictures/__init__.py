"""Pictures of dashboards. They are data, like rows, and are kept only for a while."""
