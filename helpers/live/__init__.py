"""Live pictures, and their controls."""
