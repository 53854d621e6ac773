"""`doctor`: looks at the cuDNN installs on this machine. Unlike the generator, it is about cuDNN alone."""
