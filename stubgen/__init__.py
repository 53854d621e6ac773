"""Generates dynamic-loading shims from C headers."""
