"""The steps of the page Getting started."""
