"""Making a fight of whatever files a user gives."""
