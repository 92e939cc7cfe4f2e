"""One request and all the work on it, from the queue to the answer."""
