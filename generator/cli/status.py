"""Exit statuses."""

DONE = 0
NO = 1  # the input was understood, and the answer is no
UNUSABLE = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
