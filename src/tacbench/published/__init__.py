"""The papers' printed tables: their cells, their arithmetic, and our figures for the same cells."""
