"""CSV files, workbooks and JSON lists as that same tree."""
