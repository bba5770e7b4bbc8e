"""Scripts, styles and icons, served from memory so that the site needs no build step."""
