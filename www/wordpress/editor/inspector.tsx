/** The block's settings panels in the sidebar. */
import type { Catalogue } from "ozet";
import { analyzeBlocks, loadEngine } from "../common/engine.ts";
import { toHtml, toText } from "../common/html.ts";
import { __ } from "../common/i18n.ts";
import { type Attributes, readSelection } from "./format.tsx";
import { hasBody, type Post } from "./post.ts";
import { getSentences, type PointSelection } from "./selection.ts";
import { runWithErrorNotice, updatePoints } from "./update-points.ts";
import { CONTROL_STYLE_PROPS, WeightsPanel } from "./weights.tsx";

const { Button, ComboboxControl, PanelBody, RangeControl, TextControl } = wp.components;
const { useEffect, useState } = wp.element;

const MAX_POINT_COUNT = 15;

interface InspectorProps {
  clientId: string;
  attributes: Attributes;
  setAttributes(attributes: Partial<Attributes>): void;
  post: Post;
}

/** Mounted only while the block is selected, so the engine is not loaded before then. */
export function Inspector({ clientId, attributes, setAttributes, post }: InspectorProps) {
  const [catalogue, setCatalogue] = useState<Catalogue | undefined>(undefined);
  const [sentences, setSentences] = useState<string[]>([]);
  const { points, dropped } = readSelection(attributes);

  useEffect(() => {
    runWithErrorNotice(async () => {
      setCatalogue(await loadEngine());
      setSentences(hasBody(post) ? await getSentences(await analyzeBlocks(post.blocks)) : []);
    });
  }, [post.fingerprint, attributes.fingerprint]);

  const updateSettings = (settings: Partial<Attributes>) => {
    setAttributes(settings);
    if (hasBody(post)) updatePoints(clientId);
  };
  const unselectedSentences = [...new Set(sentences)].filter(
    (text) => !points.some(({ sentence }) => sentence === text),
  );

  return (
    <>
      <PanelBody title={__("Points", "ozet")}>
        <div className="ozet-stack">
          <RangeControl
            {...CONTROL_STYLE_PROPS}
            label={__("Number of points", "ozet")}
            help={__("Pinned and reworded points always stay. To reword one, type over it.", "ozet")}
            min={1}
            max={MAX_POINT_COUNT}
            value={attributes.sentences}
            onChange={(value) => value && updateSettings({ sentences: Math.round(value) })}
          />
          <TextControl
            {...CONTROL_STYLE_PROPS}
            label={__("Keywords to favour, with commas", "ozet")}
            value={toText(attributes.keywords)}
            onChange={(text) => updateSettings({ keywords: toHtml(text) })}
          />
          <ComboboxControl
            {...CONTROL_STYLE_PROPS}
            label={__("Pin another sentence", "ozet")}
            value={null}
            allowReset={false}
            options={unselectedSentences.map((text) => ({ value: text, label: text }))}
            onChange={(sentence) => sentence && updatePoints(clientId, (selection) => pinSentence(selection, sentence))}
          />
        </div>
      </PanelBody>
      {dropped.length > 0 && (
        <PanelBody title={__("Dropped sentences", "ozet")}>
          <div className="ozet-stack">
            {dropped.map((sentence) => (
              <p key={sentence}>
                {sentence}{" "}
                <Button
                  variant="link"
                  onClick={() => updatePoints(clientId, (selection) => restoreSentence(selection, sentence))}
                >
                  {__("Allow again", "ozet")}
                </Button>
              </p>
            ))}
          </div>
        </PanelBody>
      )}
      {catalogue && <WeightsPanel catalogue={catalogue} attributes={attributes} onChange={updateSettings} />}
    </>
  );
}

function restoreSentence({ points, dropped }: PointSelection, sentence: string): PointSelection {
  return { points, dropped: dropped.filter((text) => text !== sentence) };
}

function pinSentence(selection: PointSelection, sentence: string): PointSelection {
  return { ...restoreSentence(selection, sentence), points: [...selection.points, { sentence, pinned: true }] };
}
