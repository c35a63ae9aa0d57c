"""Which of the bundled SRD 5.2 monsters are whole. Run it as a module."""
