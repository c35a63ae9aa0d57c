"""The clauses in which SRD 3.5 words its special abilities."""
