/** Shows the intermediate values of the current method on the open document. */
import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "#bindings";
import type { SplitText } from "../../state/split-text.ts";
import type { View, ViewContext } from "../../state/view.ts";
import { CITATIONS } from "../../strings/citations.ts";
import type { Strings } from "../../strings/en/page.ts";
import { renderSampleSelect } from "../../ui/sample-select.ts";
import { hasText, renderEmptyTextHint } from "../components.ts";
import { EngineQuery } from "../engine-query.ts";
import { renderFocusedSentence, type SectionProps } from "./components.ts";
import { renderContributionsSection } from "./contributions.ts";
import { renderLsaSection } from "./lsa.ts";
import { renderSimilaritySection } from "./similarities.ts";
import { renderTermScoresSection } from "./term-scores.ts";

/** These methods show their arithmetic only for the focused sentence, so the first one starts focused. */
const METHODS_WITH_DEFAULT_FOCUS: Method[] = ["auto", "sumbasic", "kl"];

export class InsideView implements View {
  readonly showsDocument = true;
  readonly #inspectionQuery: EngineQuery<Pick<SectionProps, "inspection" | "splitText">>;
  #focus: { splitText: SplitText; sentenceIndex: number | undefined } | undefined;

  constructor(private readonly context: ViewContext) {
    this.#inspectionQuery = new EngineQuery(context);
  }

  render(strings: Strings): TemplateResult {
    const { session, editor } = this.context;
    const { method } = session.state.settings;
    const [description, formula] = strings.explanations[method];
    const props = this.#loadSectionProps(strings);
    return html`<div class="view-header"><h2>${strings.methods[method][0]}</h2>${renderSampleSelect(editor, strings)}</div>
      <div class="card">
        <p>${description}</p>
        <p class="formula">${formula}</p>
        <p class="hint">${strings.inside.source}: ${CITATIONS[method]}</p>
      </div>
      ${hasText(session) ? nothing : renderEmptyTextHint(strings)}
      ${session.error || !session.splitText ? nothing : this.#inspectionQuery.renderStatus(strings)}${props ? renderSections(props) : nothing}`;
  }

  renderSidebar(strings: Strings): TemplateResult {
    return this.context.renderPanel(strings, { isSheet: true, highlightSelector: ".sentence-number" });
  }

  #loadSectionProps(strings: Strings): SectionProps | undefined {
    const { session, requestRender } = this.context;
    const { splitText, source } = session;
    // Omits `pin` and `exclude`, so that the view shows the method's unmodified selection.
    const options = { ...session.getOptions(), pin: undefined, exclude: undefined };
    if (splitText && session.isSegmented) {
      this.#inspectionQuery.loadValue([source.id, options], async (engine) => {
        return { inspection: await engine.callWithSource("inspectMethod", source, options), splitText };
      });
    }
    const result = splitText && this.#inspectionQuery.lastValue;
    // The last value avoids flicker, but another method's numbers must not appear under this method's formula.
    if (!result || result.inspection.method !== session.state.settings.method) return undefined;
    const { method, sentences } = result.inspection;
    const defaultIndex = METHODS_WITH_DEFAULT_FOCUS.includes(method) ? sentences[0] : undefined;
    const focusedIndex = this.#focus?.splitText === result.splitText ? this.#focus.sentenceIndex : defaultIndex;
    const onToggleFocus = (sentenceIndex: number) => {
      this.#focus = {
        splitText: result.splitText,
        sentenceIndex: sentenceIndex === focusedIndex ? undefined : sentenceIndex,
      };
      requestRender();
    };
    return { ...result, strings, focusedIndex, onToggleFocus };
  }
}

function renderSections(props: SectionProps): TemplateResult {
  const { strings, splitText, inspection } = props;
  const { sentences, lsa, termScores, contributions, similarities } = inspection;
  return html`${sentences.length < splitText.sentenceCount ? html`<p>${strings.inside.formatTruncationNotice(sentences.length, splitText.sentenceCount)}</p>` : nothing}
    ${similarities && renderSimilaritySection(props, similarities)}
    ${contributions && renderContributionsSection(props, contributions)}${termScores && renderTermScoresSection(props, termScores)}
    ${lsa && html`${renderLsaSection(props, lsa)}${renderFocusedSentence(props)}`}`;
}
