"""How much a header may ask of the front end. Real ones stay far below."""

TEXT_BYTES = 8 << 20  # Of the main header, and of everything once it is preprocessed.
NESTING = 64  # Of brackets, and of pointers, arrays and functions within one type.
COMPILER_SECONDS = 30
COMPILER_MEMORY_BYTES = 2 << 30
