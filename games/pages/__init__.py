"""What belongs to the whole site: the guide, the manifest, language and theme."""
