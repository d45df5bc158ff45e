"""Live pictures, and the Your map section."""
