"""A watch on dashboards, which keeps one incident for each cause of trouble."""
