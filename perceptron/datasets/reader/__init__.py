"""Read a learner's own table: `files` gives a Sheet, `table` a Table, and `examples` X and y."""
