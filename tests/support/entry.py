"""AppTest runs a script, and cannot run an `st.App`."""

from app import main

main()
