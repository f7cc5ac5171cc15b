"""All access to files: reading, finding skills and settings, and atomic writes."""
