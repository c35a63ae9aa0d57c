"""Which of a decision's options are worth a learner's attention."""
