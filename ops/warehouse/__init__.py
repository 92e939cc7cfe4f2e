"""What a change to the warehouse would do to Superset, and what dbt and Superset tell each other.

`from_dbt` and `from_ddl` say how tables would differ, `impact` follows that into Superset, and
`checking` gives the answer. dbt is never run: only its files are read.
"""
