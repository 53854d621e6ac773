"""One module a command, with `run(arguments) -> exit status`, and `configure(parser)` for its options."""
