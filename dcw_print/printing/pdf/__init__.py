"""The only part that touches a canvas, and the way back from a PDF to a picture."""
