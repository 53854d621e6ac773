"""`doctor`: looks at a library's installs on this machine."""
