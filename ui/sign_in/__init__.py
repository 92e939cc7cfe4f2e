"""Signing in, with a password or through a provider."""
