/** Compares the selections of up to `MAX_COLUMN_COUNT` method configurations. */
import { html, nothing, type TemplateResult } from "lit";
import type { Comparison, Method, Options } from "#bindings";
import type { SplitText } from "../state/split-text.ts";
import type { View, ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { renderAlert } from "../ui/alerts.ts";
import { getBudget, type Settings, toOptions, withBudget } from "../ui/controls/settings.ts";
import { formatCause } from "../ui/errors.ts";
import { renderSampleSelect } from "../ui/sample-select.ts";
import {
  createIntensityStyle,
  focusAfterRender,
  hasText,
  renderCheckmark,
  renderEmptyTextHint,
  renderMeter,
  renderMethodLabel,
  renderScrollContainer,
  toLetter,
} from "./components.ts";
import { EngineQuery } from "./engine-query.ts";
import { formatFixed, formatPercent, formatSignificant } from "./number-format.ts";

const MAX_COLUMN_COUNT = 6;
const DEFAULT_COLUMNS: Settings[] = [
  { method: "auto" },
  { method: "features" },
  { method: "steinberger" },
  { method: "lead" },
];

/** The summary `ratio` that both papers evaluate. */
const PAPER_RATIO = 0.3;
const SPECIFICITY_METHODS: Method[] = ["tf", "tf-idf", "tf-ridf", "mi", "ig"];
/** Each paper's methods with their best reported parameters. */
const PAPER_COLUMNS: Record<"guran" | "orasan", Settings[]> = {
  guran: [{ method: "features" }, { method: "gong-liu", weighting: "LI" }, { method: "steinberger", weighting: "LN" }],
  orasan: [{ method: "lead" }, ...SPECIFICITY_METHODS.map((method): Settings => ({ method, tokens: "truncate" }))],
};

interface ComparisonResult extends Comparison {
  splitText: SplitText;
  columnOptions: Options[];
}

export class CompareView implements View {
  readonly showsDocument = true;
  /** Undefined for `DEFAULT_COLUMNS`, which links omit. Columns have no budget; they use the session's. */
  customColumns: Settings[] | undefined;
  #editedIndex: number | undefined;
  readonly #comparisonQuery: EngineQuery<ComparisonResult>;

  constructor(private readonly context: ViewContext) {
    this.#comparisonQuery = new EngineQuery(context);
  }

  get #columns(): Settings[] {
    return this.customColumns ?? DEFAULT_COLUMNS;
  }

  /** An empty `columns` restores the default. `editedIndex` opens the settings panel for that column. */
  setColumns(columns: Settings[], editedIndex?: number): void {
    this.customColumns = columns.length
      ? columns.slice(0, MAX_COLUMN_COUNT).map((column) => withBudget(column, {}))
      : undefined;
    this.#editedIndex = editedIndex;
    this.context.requestRender();
  }

  render(strings: Strings): TemplateResult {
    const { session, editor } = this.context;
    const labels = strings.compare;
    const result = this.#loadComparison();
    const applyPaperColumns = (columns: Settings[]) => {
      session.updateState({ settings: withBudget(session.state.settings, { ratio: PAPER_RATIO }) });
      this.setColumns(columns);
    };
    const addColumn = () => this.#editColumn([...this.#columns, { method: "lexrank" }], this.#columns.length);
    return html`<div class="view-header"><h2>${labels.heading}</h2>${renderSampleSelect(editor, strings)}</div>
      <div class="row">
        <button @click=${() => applyPaperColumns(PAPER_COLUMNS.guran)}>${labels.guran}</button>
        <button @click=${() => applyPaperColumns(PAPER_COLUMNS.orasan)}>${labels.orasan}</button>
        <button id="add-method" ?disabled=${this.#columns.length >= MAX_COLUMN_COUNT} @click=${addColumn}>${labels.addMethod}</button>
        <span class="hint">${labels.help}</span>
      </div>
      ${hasText(session) ? nothing : renderEmptyTextHint(strings)}
      ${session.splitText ? this.#comparisonQuery.renderStatus(strings) : nothing}
      ${result ? [renderColumnErrors(result, strings), this.#renderSelectionTable(result, strings), renderAgreementTable(result, strings)] : nothing}`;
  }

  renderSidebar(strings: Strings): TemplateResult | undefined {
    const { session, renderPanel } = this.context;
    const index = this.#editedIndex ?? -1;
    const column = this.#columns[index];
    if (!column) return undefined;
    const closePanel = (columns: Settings[]) => {
      this.setColumns(columns);
      focusAfterRender(`#column-${Math.min(index, columns.length - 1)}`);
    };
    return renderPanel(strings, {
      isSheet: true,
      onCloseSheet: () => closePanel(this.#columns),
      header: html`<div class="row">
        <h2 id="edited-column" tabindex="-1">${strings.compare.formatColumn(toLetter(index))}</h2>
        <button ?disabled=${this.#columns.length < 2} @click=${() => closePanel(this.#columns.toSpliced(index, 1))}>${strings.remove}</button>
        <button @click=${() => closePanel(this.#columns)}>${strings.close}</button>
      </div>`,
      settings: withBudget(column, getBudget(session.state.settings)),
      onChange: (settings) => {
        session.updateState({ settings: withBudget(session.state.settings, getBudget(settings)) });
        this.setColumns(this.#columns.with(index, settings), index);
      },
    });
  }

  #editColumn(columns: Settings[], index: number): void {
    this.setColumns(columns, index);
    focusAfterRender("#edited-column");
    requestAnimationFrame(revealTable);
  }

  #loadComparison(): ComparisonResult | undefined {
    const { splitText, source, catalogue, state, isSegmented } = this.context.session;
    if (!splitText) return undefined;
    const sharedOptions = { title: state.title, lang: state.lang, ...getBudget(state.settings) };
    const columnOptions = this.#columns.map((column) => ({ ...toOptions(catalogue, column), ...sharedOptions }));
    if (isSegmented) {
      this.#comparisonQuery.loadValue([source.id, columnOptions], async (engine) => {
        const comparison = await engine.callWithSource("compareMethods", source, sharedOptions, columnOptions);
        return { ...comparison, splitText, columnOptions };
      });
    }
    return this.#comparisonQuery.lastValue;
  }

  #renderSelectionTable(result: ComparisonResult, strings: Strings): TemplateResult {
    const { rows, columns, splitText, columnOptions } = result;
    const renderHeader = (options: Options, index: number) => html`<th scope="col">
      <button id="column-${index}" class="borderless" aria-expanded=${index === this.#editedIndex} @click=${() => this.#editColumn(this.#columns, index)}>
        <b>${toLetter(index)}</b> ${renderMethodLabel(strings, options)}
      </button>
      <small>${columns[index]?.error ? "–" : `${formatSignificant(strings, columns[index]?.milliseconds ?? 0, 2)} ms`}</small>
    </th>`;
    const renderRow = (sentenceIndex: number, rowIndex: number) => html`<tr>
      <th scope="row" class="sentence"><div class="deferred" style=${createHeightEstimate(splitText.getSentence(sentenceIndex))}>
        <b>${sentenceIndex + 1}</b> <span dir="auto" lang=${splitText.lang}>${splitText.getSentence(sentenceIndex)}</span></div></th>
      ${columns.map((column) => {
        const normalizedScore = column.normalizedScores[rowIndex];
        if (normalizedScore === undefined) return html`<td></td>`;
        const isSelected = column.selected.includes(sentenceIndex);
        return html`<td class=${isSelected ? "selected" : ""}>
          ${isSelected ? renderCheckmark(strings) : nothing}${renderMeter(normalizedScore)}<span class="visually-hidden">${formatPercent(strings, normalizedScore)}</span>
        </td>`;
      })}
    </tr>`;
    return html`${rows.length < splitText.sentenceCount ? html`<p>${strings.compare.formatTruncationNotice(rows.length, splitText.sentenceCount)}</p>` : nothing}
      <table class="comparison" aria-label=${strings.compare.tableLabel}>
        <thead><tr><th scope="col" class="sentence">${strings.sentence}</th>${columnOptions.map(renderHeader)}</tr></thead>
        <tbody>${rows.map(renderRow)}</tbody>
      </table>`;
  }
}

/** The height of a `.deferred` element until it is laid out, for lines of 80 characters. */
function createHeightEstimate(sentence: string): string {
  return `contain-intrinsic-block-size:auto ${Math.ceil(sentence.length / 80)}lh`;
}

/** Scrolls the table to the top if the panel is a bottom sheet that hides most of it. */
function revealTable(): void {
  const table = document.querySelector(".comparison");
  const isSheet = (document.querySelector(".panel")?.getBoundingClientRect().top ?? 0) > 0;
  if (isSheet && table && table.getBoundingClientRect().top > 0) table.scrollIntoView();
}

function renderColumnErrors({ columns }: Comparison, strings: Strings): TemplateResult[] {
  return columns.flatMap(({ error }, index) =>
    error ? renderAlert(`${toLetter(index)}: ${formatCause(error, strings)}`) : [],
  );
}

function renderAgreementTable({ agreement, columnOptions }: ComparisonResult, strings: Strings): TemplateResult {
  const renderCell = (fScore: number | null) =>
    html`<td class="shaded" style=${createIntensityStyle((fScore ?? 0) / 100)}>${formatFixed(strings, fScore, 0)}</td>`;
  const renderRow = (options: Options, index: number) =>
    html`<tr><th scope="row"><b>${toLetter(index)}</b> ${renderMethodLabel(strings, options)}</th>${agreement[index]?.map(renderCell)}</tr>`;
  const table = html`<table class="agreement">
    <thead><tr><th scope="col">${strings.method}</th>${columnOptions.map((_, index) => html`<th scope="col">${toLetter(index)}</th>`)}</tr></thead>
    <tbody>${columnOptions.map(renderRow)}</tbody>
  </table>`;
  return html`<h3>${strings.compare.agreement}</h3>
    <p class="hint">${strings.compare.agreementHelp}</p>
    ${renderScrollContainer(strings.compare.agreement, table)}`;
}
