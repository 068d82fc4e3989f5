"""A page as one HTML file that needs no network and runs no script."""

from base64 import b64encode
from pathlib import Path

import jinja2

from farmtale_sim.lab.output.charts import draw
from farmtale_sim.lab.output.page import Page


def report_html(page: Page, command: str) -> str:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    template = jinja2.Environment(loader=loader, autoescape=True).get_template("report.html")
    charts = [(chart.title, b64encode(draw(chart)).decode()) for chart in page.charts]
    return template.render(page=page, charts=charts, command=command)
