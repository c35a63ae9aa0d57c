"""The files of SRD 5.2."""
