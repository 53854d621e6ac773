"""`doctor`: judges the programs that use a library, and the library's installs on this machine."""
