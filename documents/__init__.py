"""Reading, keeping and searching attachments and runbooks.

A server never opens a file's content itself. `child` starts `worker`, which runs `readers`,
`passages` and `sql` under caps, and leaves plain files for `reading` to serve.
"""
