"""Reading the files of SRD 3.5."""
