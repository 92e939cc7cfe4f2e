"""Work on Superset and git: reading, planning and applying."""
