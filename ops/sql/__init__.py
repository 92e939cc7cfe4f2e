"""Reading and rewriting SQL. Importing its modules loads sqlglot."""
