/** The block's `edit` component. */

import { __ } from "../common/i18n.ts";
import { updateBaseline } from "./baseline.ts";
import { type Attributes, HEADING_CLASS, readSelection, serializeSelection } from "./format.tsx";
import { blockIcon } from "./icons.tsx";
import { Inspector } from "./inspector.tsx";
import { ALLOWED_FORMATS, PointItem } from "./point.tsx";
import { containsSentence, hasBody, usePost } from "./post.ts";
import type { Point, PointSelection } from "./selection.ts";
import { StaleNotice } from "./stale.tsx";
import { isTemplateBlock, TemplatePlaceholder } from "./template.tsx";
import { isStale, updatePoints } from "./update-points.ts";

const { BlockControls, HeadingLevelDropdown, InspectorControls, RichText, useBlockProps } = wp.blockEditor;
const { Button, Placeholder } = wp.components;

interface EditProps {
  clientId: string;
  /** `query` is defined in a Query Loop, also in the previews of its other posts. */
  context: { query?: object };
  isSelected: boolean;
  attributes: Attributes;
  setAttributes(attributes: Partial<Attributes>): void;
}

export function Edit(props: EditProps) {
  const isInTemplate = wp.data.useSelect((select) => isTemplateBlock(props.clientId, select), [props.clientId]);
  return isInTemplate || props.context.query ? <TemplatePlaceholder /> : <PostBlock {...props} />;
}

function PostBlock({ clientId, isSelected, attributes, setAttributes }: EditProps) {
  const post = usePost();
  const selection = readSelection(attributes);

  // Only a newly inserted block selects points on mount, because opening a post must not modify it.
  wp.element.useEffect(() => {
    if (isSelected && attributes.fingerprint === undefined && hasBody(post)) updatePoints(clientId);
  }, []);

  wp.element.useEffect(() => updateBaseline(post, attributes), [post]);

  const editPoint = (index: number, changes: Partial<Point>) => {
    const points = selection.points.map((point, pointIndex) =>
      pointIndex === index ? { ...point, ...changes } : point,
    );
    setAttributes(serializeSelection({ ...selection, points }));
  };

  return (
    <div {...useBlockProps()}>
      <InspectorControls>
        <Inspector clientId={clientId} attributes={attributes} setAttributes={setAttributes} post={post} />
      </InspectorControls>
      {selection.points.length === 0 ? (
        <EmptyPlaceholder canSelect={hasBody(post)} onSelect={() => updatePoints(clientId)} />
      ) : (
        <>
          <BlockControls group="block">
            <HeadingLevelDropdown value={attributes.level} onChange={(level) => setAttributes({ level })} />
          </BlockControls>
          {isStale(attributes.fingerprint, post) && <StaleNotice clientId={clientId} />}
          <RichText
            tagName={`h${attributes.level}`}
            className={HEADING_CLASS}
            aria-label={__("Heading", "ozet")}
            placeholder={__("Heading (optional)", "ozet")}
            allowedFormats={ALLOWED_FORMATS}
            disableLineBreaks
            value={attributes.heading ?? ""}
            onChange={(heading) => setAttributes({ heading })}
          />
          <ul>
            {selection.points.map((point, index) => (
              <PointItem
                key={index}
                point={point}
                html={attributes.items[index]?.html ?? ""}
                pointNumber={index + 1}
                isInPost={point.sentence === "" || containsSentence(post, point.sentence)}
                onChange={(changes) => editPoint(index, changes)}
                onDrop={() => updatePoints(clientId, (currentSelection) => dropPoint(currentSelection, point))}
              />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

/** Matches by content, not by index, because the list can change while the engine loads. */
function dropPoint({ points, dropped }: PointSelection, { sentence, customHtml }: Point): PointSelection {
  return {
    points: points.filter((point) => point.sentence !== sentence || point.customHtml !== customHtml),
    dropped: sentence === "" || dropped.includes(sentence) ? dropped : [...dropped, sentence],
  };
}

function EmptyPlaceholder({ canSelect, onSelect }: { canSelect: boolean; onSelect(): void }) {
  const instructions = canSelect
    ? __("Visitors see nothing here until you choose the points.", "ozet")
    : __("Write the post first. Its key points are chosen from its own sentences.", "ozet");
  return (
    <Placeholder icon={blockIcon} label={__("Key points", "ozet")} instructions={instructions}>
      <Button variant="primary" disabled={!canSelect} onClick={onSelect}>
        {__("Choose the points", "ozet")}
      </Button>
    </Placeholder>
  );
}
