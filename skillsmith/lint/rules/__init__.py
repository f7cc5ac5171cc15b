"""One module for each rule, in a folder for each family. docs/architecture.md shows the shape."""
