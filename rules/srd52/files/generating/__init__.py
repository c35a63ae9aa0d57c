"""What the generator draws SRD 5.2 encounters from."""
