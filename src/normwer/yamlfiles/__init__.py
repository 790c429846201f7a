"""Strict reading of the YAML that users write: profiles and protocols."""
