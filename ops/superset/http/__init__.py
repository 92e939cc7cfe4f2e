"""The HTTP client: signing in, retrying, paging and errors. It knows no kind's content."""
