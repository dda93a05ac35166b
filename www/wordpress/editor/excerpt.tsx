/** Fills the post's excerpt with its top-ranked sentences. */

import { analyzeBlocks, loadEngine } from "../common/engine.ts";
import { createExcerpt, DEFAULT_EXCERPT_WORD_COUNT } from "../common/excerpt.ts";
import { toText } from "../common/html.ts";
import { __ } from "../common/i18n.ts";
import { getBaselineSentences } from "./baseline.ts";
import { readSelection } from "./format.tsx";
import { findSentenceIndexes, getSentences } from "./selection.ts";
import {
  findBlockId,
  getBlockAttributes,
  readNonEmptyPost,
  runWithErrorNotice,
  toEngineOptions,
} from "./update-points.ts";
import { CONTROL_STYLE_PROPS } from "./weights.tsx";

const { Button, RangeControl } = wp.components;

const MIN_WORD_COUNT = 5;
const MAX_WORD_COUNT = 150;

export function ExcerptControls() {
  const [maxWords, setMaxWords] = wp.element.useState(DEFAULT_EXCERPT_WORD_COUNT);
  const excerpt = wp.data.useSelect((select) => select("core/editor")?.getEditedPostAttribute("excerpt") ?? "", []);
  return (
    <div className="ozet-stack">
      <RangeControl
        {...CONTROL_STYLE_PROPS}
        label={__("Words, at most", "ozet")}
        min={MIN_WORD_COUNT}
        max={MAX_WORD_COUNT}
        value={maxWords}
        onChange={(value) => value && setMaxWords(Math.round(value))}
      />
      <Button
        variant="secondary"
        onClick={() => runWithErrorNotice(async () => setExcerpt(await createPostExcerpt(maxWords)))}
      >
        {excerpt ? __("Replace the excerpt", "ozet") : __("Fill the excerpt", "ozet")}
      </Button>
      {excerpt && <p className="ozet-excerpt">{toText(excerpt)}</p>}
    </div>
  );
}

/** Applies the weights and dropped sentences of the post's Key points block, if there is one. */
async function createPostExcerpt(maxWords: number): Promise<string> {
  const catalogue = await loadEngine();
  const article = await analyzeBlocks(readNonEmptyPost().blocks);
  const attributes = getBlockAttributes(findBlockId() ?? "");
  if (!attributes) return createExcerpt(article, maxWords);
  const selection = readSelection(attributes);
  const indexByText = await findSentenceIndexes(
    selection,
    await getBaselineSentences(attributes),
    await getSentences(article),
  );
  const exclude = selection.dropped.flatMap((text) => indexByText.get(text) ?? []);
  const excerpt = await createExcerpt(article, maxWords, { ...toEngineOptions(attributes, catalogue), exclude });
  if (!excerpt) throw new Error(__("Every sentence has been dropped from the key points.", "ozet"));
  return excerpt;
}

function setExcerpt(excerpt: string): void {
  const { editPost } = wp.data.dispatch("core/editor");
  const previousExcerpt = wp.data.select("core/editor")?.getEditedPostAttribute("excerpt") ?? "";
  editPost({ excerpt });
  wp.data.dispatch("core/notices").createNotice("success", __("Excerpt filled.", "ozet"), {
    id: "ozet-excerpt",
    type: "snackbar",
    actions: [{ label: __("Undo", "ozet"), onClick: () => editPost({ excerpt: previousExcerpt }) }],
  });
}
