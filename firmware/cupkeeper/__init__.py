VERSION = "1.0.0"

# Later than any time: what `tick` and its like return when they want no further call.
NEVER = 1 << 62
