"""The agent that looks ahead."""
