"""Settings, errors, secrets and translations."""
