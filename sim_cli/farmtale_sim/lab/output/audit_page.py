"""How an audit is laid out as a page."""

from collections import Counter
from collections.abc import Sequence

from farmtale_sim.lab.audits import ACCEPTED_FILE
from farmtale_sim.lab.audits.finding import Finding
from farmtale_sim.lab.output.page import Bars, Page, Table
from farmtale_sim.terminal.text import counted


def audit_page(title: str, findings: Sequence[Finding], logs: Sequence[str | None]) -> Page:
    rows: dict[bool, list[tuple[str, ...]]] = {False: [], True: []}
    for it, log in zip(findings, logs, strict=True):
        evidence = it.accepted or it.evidence + (f"\n{log}" if log else "")
        rows[bool(it.accepted)].append((it.kind, it.subject, evidence))
    tables = [
        Table("Findings", ("kind", "subject", "evidence"), rows[False]),
        Table("Accepted by the pack", ("kind", "subject", "reason"), rows[True]),
    ]
    answer = [f"{counted(len(rows[False]), 'finding')}, and {len(rows[True])} accepted."]
    if rows[False]:
        answer.append(f"To accept one, name it in the pack's {ACCEPTED_FILE}.")
        if not any(logs) and any(it.proof for it in findings):
            answer.append("--logs DIR writes a short log for each that play can show.")
    kinds = Counter(row[0] for row in rows[False])
    return Page(title, answer, tables, [Bars("Findings of each kind", dict(kinds))] * bool(kinds))
