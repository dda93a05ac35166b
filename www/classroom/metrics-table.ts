/** An evaluation report as a sortable table. */
import { html, nothing, type TemplateResult } from "lit";
import type { Report, Row } from "#bindings";
import type { Strings } from "../strings/en/page.ts";
import { renderMeter, renderMethodLabel, renderScrollContainer } from "./components.ts";
import { createIntervalChart } from "./interval-chart.ts";
import { formatFixed, formatPercent } from "./number-format.ts";

/** In the column order of a corpus table. A narrow viewport shows only the first columns without scrolling. */
const METRIC_GETTERS = {
  ratio: (row) => row.options?.ratio,
  f: (row) => row.f?.mean,
  rouge1: (row) => row.rouge1?.mean,
  rouge2: (row) => row.rouge2?.mean,
  rougeL: (row) => row.rougeL?.mean,
  versusLead: (row) => row.versusLead?.difference,
  precision: (row) => row.precision?.mean,
  recall: (row) => row.recall?.mean,
  documents: (row) => row.documents,
  milliseconds: (row) => row.milliseconds,
} satisfies Record<string, (row: Row) => number | null | undefined>;

type Metric = keyof typeof METRIC_GETTERS;
/** `method` sorts by the row order of the report. */
type SortKey = Metric | "method";

const DOCUMENT_METRICS: Metric[] = ["precision", "recall", "f", "rouge1", "rouge2", "rougeL"];

export class MetricsTable {
  #sortOrder: { key: SortKey; isDescending: boolean } = { key: "f", isDescending: true };

  constructor(
    private readonly scope: "document" | "corpus",
    private readonly requestRender: () => void,
  ) {}

  render(strings: Strings, report: Report, label: string): TemplateResult {
    const rows = [...report.rows, ...(report.human ? [report.human] : [])].filter((row) => row.documents > 0);
    const candidateMetrics = this.scope === "corpus" ? (Object.keys(METRIC_GETTERS) as Metric[]) : DOCUMENT_METRICS;
    const metrics = candidateMetrics.filter((metric) =>
      rows.some((row) => typeof METRIC_GETTERS[metric](row) === "number"),
    );
    const primaryMetric = metrics.includes("f") ? "f" : "rouge1";
    const { key: requestedKey, isDescending } = this.#sortOrder;
    const sortKey = requestedKey === "method" || metrics.includes(requestedKey) ? requestedKey : primaryMetric;
    sortRows(rows, sortKey, isDescending);

    const chart = metrics.includes("versusLead") ? createIntervalChart(strings, rows) : undefined;
    const renderHeader = (key: SortKey) => {
      const handleClick = () => {
        this.#sortOrder = { key, isDescending: key === sortKey ? !isDescending : key !== "method" };
        this.requestRender();
      };
      return html`<th scope="col" aria-sort=${key !== sortKey ? nothing : isDescending ? "descending" : "ascending"}>
        <button class="borderless" @click=${handleClick}>${strings.metrics[key]}</button>${key === "versusLead" ? chart?.axis : nothing}
      </th>`;
    };
    const renderValue = (row: Row, metric: Metric) => {
      const value = METRIC_GETTERS[metric](row);
      if (metric === "ratio") return value ? formatPercent(strings, value) : "–";
      const text = formatFixed(strings, value, metric === "documents" ? 0 : 1);
      if (metric === "versusLead") return html`${text}${chart?.renderInterval(row)}`;
      return metric === primaryMetric && !chart ? html`${text}${renderMeter((value ?? 0) / 100)}` : text;
    };
    const renderRow = (row: Row) => html`<tr>
      <th scope="row">${renderMethodLabel(strings, row.options ?? {})}</th>${metrics.map((metric) => html`<td>${renderValue(row, metric)}</td>`)}
    </tr>`;
    const table = html`<table class="metrics">
      <thead><tr>${renderHeader("method")}${metrics.map(renderHeader)}</tr></thead>
      <tbody>${rows.map(renderRow)}</tbody>
    </table>`;
    return renderScrollContainer(label, table);
  }
}

/** Sorts in place. A missing value compares as the lowest. */
function sortRows(rows: Row[], key: SortKey, isDescending: boolean): void {
  if (key !== "method") {
    const getValue = (row: Row) => METRIC_GETTERS[key](row) ?? -1e9;
    rows.sort((a, b) => (isDescending ? -1 : 1) * (getValue(a) - getValue(b)));
  } else if (isDescending) {
    rows.reverse();
  }
}
