"""The only code that draws: PDF from shapes, and images from that PDF."""
