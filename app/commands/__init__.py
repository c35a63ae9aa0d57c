"""One module for each command. Each imports what is heavy only once it runs."""
