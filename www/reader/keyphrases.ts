/** The keyphrases as buttons that toggle `keywords`, and the status of the keywords that match nothing. */
import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../state/session.ts";
import type { Strings } from "../strings/en/page.ts";
import { withParameter } from "../ui/controls/settings.ts";

export function renderKeyphrases(session: Session, strings: Strings): TemplateResult {
  const { catalogue, state, splitText, result } = session;
  const { keywords = [] } = state.settings;
  const unmatchedKeywords = result?.unmatchedKeywords ?? [];
  const keyphrases = splitText?.layout.keyphrases ?? [];
  // Typed keywords get a button too, so that they can be removed here.
  const phrases = [...new Set([...keywords.filter((keyword) => !keyphrases.includes(keyword)), ...keyphrases])];
  const toggleKeyword = (phrase: string) => {
    const newKeywords = keywords.includes(phrase)
      ? keywords.filter((keyword) => keyword !== phrase)
      : [...keywords, phrase];
    session.updateState({ settings: withParameter(catalogue, state.settings, "keywords", newKeywords) });
  };
  const renderButton = (phrase: string) =>
    html`<button dir="auto" aria-pressed=${keywords.includes(phrase)} @click=${() => toggleKeyword(phrase)}>${phrase}</button>`;
  return html`<p class="unmatched" role="status">${unmatchedKeywords.length ? strings.formatUnmatchedKeywords(unmatchedKeywords) : nothing}</p>
    <div class="keyphrases" role="group" aria-labelledby="keyphrases-label" ?hidden=${!phrases.length}>
      <span id="keyphrases-label">${strings.focusOn}</span>${phrases.map(renderButton)}
    </div>`;
}
