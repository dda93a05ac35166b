/** Evaluates a parameter grid on a corpus, in a dedicated worker. */
import { html, nothing, type TemplateResult } from "lit";
import type { Grid, Report } from "#bindings";
import type { ErrorData } from "../engine/errors.ts";
import type { LabClient } from "../engine/lab.ts";
import type { Sample } from "../state/editor-state.ts";
import type { View, ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { formatCause } from "../ui/errors.ts";
import { downloadFile, renderFileButton } from "../ui/files.ts";
import { renderSelect } from "../ui/select.ts";
import { MetricsTable } from "./metrics-table.ts";

const MAX_LISTED_LINES = 10;
/** The whole history entry is written again after every change, so a longer corpus is not kept in it. */
const MAX_STORED_LENGTH = 2_000_000;

interface Corpus {
  name: string;
  /** The file, until it is decoded; it stays a file if its text exceeds `MAX_STORED_LENGTH`. */
  content: File | string;
}

interface EvaluationRun {
  progressPercent: number;
  skippedLines: [lineNumber: number, error: ErrorData][];
  result?: { report: Report; csv: string } | undefined;
}

export class CorpusView implements View {
  readonly showsDocument = false;
  #grid: Grid = "guran";
  /** Undefined selects the samples as the corpus. */
  #corpus: Corpus | undefined;
  #run: EvaluationRun | "cancelled" | undefined;
  #engine: LabClient | undefined;
  readonly #metricsTable: MetricsTable;

  constructor(private readonly context: ViewContext) {
    this.#metricsTable = new MetricsTable("corpus", context.requestRender);
    context.historyStore.register("corpus", {
      save: () => {
        const corpus = typeof this.#corpus?.content === "string" ? this.#corpus : undefined;
        // A run in progress starts again after a reload.
        const isSettled = this.#run === "cancelled" || this.#run?.result;
        return { grid: this.#grid, corpus, run: corpus && isSettled ? this.#run : undefined };
      },
      restore: ({ grid, corpus, run }) => {
        this.#engine?.terminate();
        [this.#grid, this.#corpus, this.#run] = [grid, corpus, run];
      },
    });
    addEventListener("beforeunload", (event) => {
      if (this.#corpus?.content instanceof File) event.preventDefault();
    });
  }

  handleDrop(file: File): boolean {
    void this.#startRun(this.#grid, { name: file.name, content: file });
    return true;
  }

  render(strings: Strings): TemplateResult {
    const labels = strings.corpus;
    if (!this.#run) void this.#startRun(this.#grid, this.#corpus);
    const run = this.#run === "cancelled" ? undefined : this.#run;
    const result = run?.result;
    const documentCount = result?.report.documents ?? 0;
    const gridChoices = Object.entries(labels.grids) as [Grid, string][];
    const isRunning = run && run.progressPercent < 100;
    const toggleRun = () => (isRunning ? this.#cancelRun() : this.#startRun(this.#grid, this.#corpus));
    return html`<div class="view-header">
        <h2>${labels.heading}</h2>
        ${this.#corpus ? html`<button @click=${() => this.#startRun(this.#grid, undefined)}>${labels.useSamples}</button>` : nothing}
        ${renderFileButton(labels.open, "", (file) => this.handleDrop(file))}
      </div>
      <p>${this.#corpus ? html`<b>${this.#corpus.name}</b>` : labels.samplesNote}</p>
      <div class="row">
        <label for="grid">${labels.grid}</label>${renderSelect("grid", gridChoices, this.#grid, (grid) => this.#startRun(grid, this.#corpus))}
        <button @click=${toggleRun}>${isRunning ? labels.cancel : labels.run}</button>
        ${isRunning ? html`<progress max="100" value=${run.progressPercent} aria-label=${labels.progress}></progress>` : nothing}
        ${result && documentCount ? html`<button @click=${() => downloadFile("ozet-table.csv", "text/csv", result.csv)}>${labels.export}</button>` : nothing}
        <span role="status">${!run ? labels.cancelled : isRunning ? nothing : labels.formatDocumentCount(documentCount)}</span>
      </div>
      ${run && !isRunning ? renderRunWarnings(run, strings) : nothing}
      ${result && documentCount ? html`<p class="hint">${labels.chartHelp}</p>${this.#metricsTable.render(strings, result.report, labels.table)}` : nothing}`;
  }

  #cancelRun(): void {
    this.#engine?.terminate();
    this.#run = "cancelled";
    this.context.requestRender();
  }

  async #startRun(grid: Grid, corpus: Corpus | undefined): Promise<void> {
    const { showWarning, clearWarning } = this.context;
    if (this.#run) clearWarning();
    this.#cancelRun();
    const engine = this.context.engine.clone();
    const run: EvaluationRun = { progressPercent: 0, skippedLines: [] };
    [this.#grid, this.#corpus, this.#run, this.#engine] = [grid, corpus, run, engine];
    try {
      const text = await this.#readCorpus(corpus);
      if (this.#run !== run) return;
      const records = await engine.call("splitCorpus", text);
      for (const [index, record] of records.entries()) {
        if (this.#run !== run) return;
        const error = record.error ?? (await engine.call("addCorpusRecord", grid, record.json ?? ""));
        if (error) run.skippedLines.push([record.line, error]);
        this.#setProgress(run, Math.floor((99 * (index + 1)) / records.length));
      }
      run.result = await engine.call("getCorpusReport");
      this.#setProgress(run, 100);
    } catch (error) {
      if (this.#run !== run) return;
      this.#cancelRun();
      showWarning((strings) => strings.corpus.formatFailure(formatCause(error, strings)));
    } finally {
      engine.terminate();
    }
  }

  async #readCorpus(corpus: Corpus | undefined): Promise<string> {
    const { editor, readers } = this.context;
    if (!corpus) return editor.samples.map(serializeSample).join("\n");
    if (typeof corpus.content === "string") return corpus.content;
    const text = await readers.decodeText(corpus.content);
    if (text.length <= MAX_STORED_LENGTH) corpus.content = text;
    return text;
  }

  #setProgress(run: EvaluationRun, progressPercent: number): void {
    if (progressPercent > run.progressPercent) this.context.requestRender();
    run.progressPercent = progressPercent;
  }
}

/** Serializes a sample as a corpus record. */
function serializeSample({ name, lang, text, extract }: Sample): string {
  return JSON.stringify({ id: name, lang, text, extracts: [extract], k: extract.length });
}

/** Lists the skipped corpus lines, and the errors of the grid rows that failed on some documents. */
function renderRunWarnings({ skippedLines, result }: EvaluationRun, strings: Strings): TemplateResult | typeof nothing {
  const labels = strings.corpus;
  // The general `lemma-language` message refers to controls that this view does not have.
  const formatRowError = (error: ErrorData) =>
    error.details.kind === "lemma-language" ? labels.lemmasUnsupported : formatCause(error, strings);
  const unlistedCount = skippedLines.length - MAX_LISTED_LINES;
  const warnings = [
    ...skippedLines
      .slice(0, MAX_LISTED_LINES)
      .map(([lineNumber, error]) => labels.formatSkippedLine(lineNumber, formatCause(error, strings))),
    ...(unlistedCount > 0 ? [labels.formatMoreSkippedLines(unlistedCount)] : []),
    ...new Set(
      result?.report.rows.flatMap(({ error }) => (error ? labels.formatIncompleteRows(formatRowError(error)) : [])),
    ),
  ];
  if (!warnings.length) return nothing;
  return html`<ul class=${skippedLines.length ? "alert" : "hint"}>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`;
}
