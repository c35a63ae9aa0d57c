"""SRD 3.5 stat blocks, as HTML or as pasted text."""
