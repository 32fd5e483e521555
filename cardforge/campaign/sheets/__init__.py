"""CSV files and workbooks as that same tree."""
