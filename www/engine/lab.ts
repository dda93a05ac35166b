/** The engine of the page's WASM build, which adds presets, evaluation and the classroom operations. */
import {
  type Comparison,
  CorpusEvaluation,
  containsSubmissionCode,
  createRecord,
  detectReaderGroup,
  type ErrorInfo,
  encodeSubmission,
  evaluateRecord,
  fitWeights,
  type Grid,
  getAssignedSummary,
  type Inspection,
  type Layout,
  type Method,
  type Options,
  parseExercise,
  parsePreset,
  type Question,
  type Report,
  replaceAnswers,
  type Scores,
  serializePreset,
  splitCorpus,
  tallySubmissions,
  trackSentences,
  validateOptions,
} from "#bindings";
import type { EngineClient } from "./client.ts";
import { Engine, type Source } from "./engine.ts";

export type LabClient = EngineClient<LabEngine>;

/** The sentences of `text`, in a form that is fast to copy to a worker or to the history. */
export interface SentenceOffsets {
  text: string;
  starts: Uint32Array;
  ends: Uint32Array;
}

export class LabEngine extends Engine {
  readonly detectReaderGroup = detectReaderGroup;
  readonly validateOptions = validateOptions;
  readonly parsePreset = parsePreset;
  readonly serializePreset = serializePreset;
  readonly parseExercise = parseExercise;
  readonly replaceAnswers = replaceAnswers;
  readonly containsSubmissionCode = containsSubmissionCode;
  readonly getAssignedSummary = getAssignedSummary;
  readonly encodeSubmission = encodeSubmission;
  readonly splitCorpus = splitCorpus;
  readonly createRecord = createRecord;
  readonly tallySubmissions = tallySubmissions;
  readonly evaluateRecord = evaluateRecord;
  readonly fitWeights = fitWeights;

  #corpusEvaluation: CorpusEvaluation | undefined;

  getLayout(source: Source, options: Options): Layout {
    return this.withArticle(source, options, (article) => article.getLayout());
  }

  /** Finds the sentences of `baseline` at `baselineIndexes` in `edited`. */
  trackSentences(
    baseline: SentenceOffsets,
    baselineIndexes: Uint32Array,
    edited: SentenceOffsets,
  ): ReturnType<typeof trackSentences> {
    const listSentences = ({ text, starts, ends }: SentenceOffsets) =>
      Array.from(starts, (start, index) => text.slice(start, ends[index]));
    return trackSentences(listSentences(baseline), baselineIndexes, listSentences(edited));
  }

  /** Scores every sentence, and returns the reasons for the one at `explainedIndex`. */
  scoreSentences(source: Source, options: Options, explainedIndex: number | undefined): Scores {
    return this.withArticle(source, options, (article) => article.score(options, explainedIndex));
  }

  compareMethods(source: Source, options: Options, columns: Options[]): Comparison {
    return this.withArticle(source, options, (article) => article.compare(columns));
  }

  inspectMethod(source: Source, options: Options): Inspection {
    return this.withArticle(source, options, (article) => article.inspect(options));
  }

  createExercise(source: Source, options: Options, questions: Question[], methods: Method[]): string {
    return this.withArticle(source, options, (article) => article.createExercise(options, questions, methods));
  }

  /** Evaluates one record's JSON, and returns the error if it is skipped. Only the first call reads `grid`. */
  addCorpusRecord(grid: Grid, line: string): ErrorInfo | undefined {
    this.#corpusEvaluation ??= new CorpusEvaluation(grid);
    return this.#corpusEvaluation.addRecord(line);
  }

  getCorpusReport(): { report: Report; csv: string } | undefined {
    const evaluation = this.#corpusEvaluation;
    return evaluation && { report: evaluation.getReport(), csv: evaluation.toCsv() };
  }
}
