"""The ledger of changes, and the applying and undoing of them."""
