"""The numbers that charts show: one chart's, their totals, and how two environments' differ."""
