/* cuDNN's files and the system loader on Windows. */
