"""The matplotlib style, and the artists and charts that all days use."""
