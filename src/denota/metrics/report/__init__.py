"""One report for every metric: intervals, a paired test, slices and causes, as text, JSON or HTML."""

from denota.metrics.report.page import write_html
from denota.metrics.report.summary import Report, build_report
from denota.metrics.report.tables import write_tables

__all__ = ["Report", "build_report", "write_html", "write_tables"]
