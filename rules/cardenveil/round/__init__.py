"""The round, its turns, and the course of an action [1-5]."""
