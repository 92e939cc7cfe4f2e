"""Running the queries of a dashboard's charts, to learn which of them work."""

from ops.checks.charts import ChartCheck, ChartStatus, check_charts

__all__ = ["ChartCheck", "ChartStatus", "check_charts"]
