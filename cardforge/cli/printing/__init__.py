"""The commands that write PDFs and exports."""
