"""Moving dashboards between environments, and comparing them."""
