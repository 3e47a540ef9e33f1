"""What serves the core. You can follow the learning rule without reading any of this."""
