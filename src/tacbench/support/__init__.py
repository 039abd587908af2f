"""What every layer leans on: files, caches, downloads and the names of languages."""
