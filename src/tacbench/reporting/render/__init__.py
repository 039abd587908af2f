"""How tables and charts look: in a terminal, on a page, and as Markdown, CSV and LaTeX."""
