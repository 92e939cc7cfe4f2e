"""What the pages are made of: a folder for each, and a few that they share."""
