"""Works out which releases can run a binary or a source file."""
