"""Rules for the recurring differences that look like formatting. `suggesting.py` runs the stages."""
