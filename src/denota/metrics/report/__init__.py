"""One report for every metric: intervals, a paired test, slices and causes, as text, JSON or HTML."""

from denota.metrics.report.page import write_html
from denota.metrics.report.summary import Report, build_report

__all__ = ["Report", "build_report", "write_html"]
