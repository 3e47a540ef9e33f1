"""The lessons as HTML pages that need no kernel, no script and no network."""
