"""Settings, errors, secrets, translations, and the runtime that owns all threads."""
