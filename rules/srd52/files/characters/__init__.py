"""Characters from one line, such as `{class: paladin, level: 7}`, as ordinary sheets."""
