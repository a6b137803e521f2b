"""What the document prints: sections, environments, lists and paragraphs, written into the outline."""
