"""What the booklets draw from the content, so that it follows any scenario by itself."""
