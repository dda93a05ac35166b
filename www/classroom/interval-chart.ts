/** Plots each row's difference from `lead`, with its 95% confidence interval, on a shared axis. */
import { scaleLinear } from "d3-scale";
import { html, svg, type TemplateResult } from "lit";
import type { Row } from "#bindings";
import type { Strings } from "../strings/en/page.ts";
import { formatFixed } from "./number-format.ts";

interface IntervalChart {
  axis: TemplateResult;
  renderInterval(row: Row): TemplateResult;
}

export function createIntervalChart(strings: Strings, rows: Row[]): IntervalChart {
  const bounds = rows.flatMap(({ versusLead }) => (versusLead ? [versusLead.low, versusLead.high] : []));
  const xScale = scaleLinear([Math.min(-1, ...bounds), Math.max(1, ...bounds)], [7, 93]).nice(4);
  // Percentages let the style sheet set the width.
  const toX = (value: number) => `${xScale(value)}%`;
  const tickLabels = xScale
    .ticks(4)
    .map((tick) => svg`<text x=${toX(tick)} y="13">${tick.toLocaleString(strings.code)}</text>`);
  return {
    axis: html`<svg class="interval" height="16" aria-hidden="true">${tickLabels}</svg>`,
    renderInterval({ versusLead }) {
      if (!versusLead) return html`<svg class="interval" height="28" aria-hidden="true"></svg>`;
      const { low, high, difference } = versusLead;
      const label = strings.corpus.formatInterval(formatFixed(strings, low), formatFixed(strings, high));
      return html`<svg class="interval" height="28" role="img" aria-label=${label}>
        <title>${label}</title><line class="zero-line" x1=${toX(0)} x2=${toX(0)} y2="28" />
        <line x1=${toX(low)} x2=${toX(high)} y1="14" y2="14" />
        <circle class=${low > 0 || high < 0 ? "significant" : ""} cx=${toX(difference)} cy="14" r="4.5" />
      </svg>`;
    },
  };
}
