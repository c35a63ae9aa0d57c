"""Reading rules written as prose, sentence by sentence, for any d20 edition."""
