"""Back ends. Each has `render(history, profile, ...) -> {relative path: text}` and touches no disk."""
