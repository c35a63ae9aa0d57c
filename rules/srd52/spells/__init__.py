"""The rules of spells that data alone cannot say. Files write each as a `special`, or a tag."""
