"""Runs steps over text, once for each distinct phrase."""
