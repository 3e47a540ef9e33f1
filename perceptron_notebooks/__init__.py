"""The `perceptron-notebooks` command. command.py reads its arguments and hands out the jobs."""
