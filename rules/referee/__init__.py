"""What a game master asks of a fight beside playing it: corrections, reasons and previews."""
