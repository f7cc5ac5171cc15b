"""What documents and scripts say about a folder, worked out once for all rules."""
