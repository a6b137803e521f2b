"""What is in force at each place of a manuscript, and the domains and assumptions that follow from it."""
