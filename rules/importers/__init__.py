"""Reading the files of other programs and books: sheets, stat blocks and maps."""
