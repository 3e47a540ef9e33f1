"""Turn a lesson's source into the notebook that a learner gets."""
