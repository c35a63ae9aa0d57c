"""What `estoc study` prints, draws and writes."""
