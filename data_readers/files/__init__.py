"""Archives, folders, tables, XML and plain text."""
