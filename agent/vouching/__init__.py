"""What Dashwarden says beside a model's reply, where results and ledger do not bear it out."""
