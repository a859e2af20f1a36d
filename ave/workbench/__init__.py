"""`ave workbench`: a local server over a workspace, and the page on which rules are edited."""
