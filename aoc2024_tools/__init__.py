"""What is built on `helpers`: the command, the debugger, the site and a reader's workspace."""
