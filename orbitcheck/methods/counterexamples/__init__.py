"""The search for a point where a sentence fails. It only suggests points: the kernel confirms each."""
