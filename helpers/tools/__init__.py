"""The command line, the workspace, and saving and exporting notebooks."""
