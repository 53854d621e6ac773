"""A shim for any C library: picks the functions, then drives the C target with the plain loader."""
