"""Planning to give and to take access to dashboards."""
