"""The simplest agents, and scripts kept from some options."""
