"""Reading and writing files. Only the folders named after a ruleset know one."""
