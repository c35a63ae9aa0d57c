"""A fight as a record, and the record as a page."""
