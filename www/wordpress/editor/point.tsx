/** One key point in the editor: its editable text and its buttons. */

import { __, sprintf } from "../common/i18n.ts";
import { dropIcon, pinIcon } from "./icons.tsx";
import type { Point } from "./selection.ts";

const { RichText } = wp.blockEditor;
const { Button } = wp.components;

export const ALLOWED_FORMATS = ["core/bold", "core/italic", "core/link", "core/code"];

interface PointItemProps {
  point: Point;
  html: string;
  pointNumber: number;
  isInPost: boolean;
  onChange(changes: Partial<Point>): void;
  onDrop(): void;
}

export function PointItem({ point, html, pointNumber, isInPost, onChange, onDrop }: PointItemProps) {
  const isReworded = point.customHtml !== undefined && point.sentence !== "";
  return (
    <li>
      <div className="ozet-point">
        <RichText
          tagName="div"
          className="ozet-point__text"
          // translators: %d: the point's position in the list.
          aria-label={sprintf(__("Point %d", "ozet"), pointNumber)}
          placeholder={__("Write the point, or drop it", "ozet")}
          allowedFormats={ALLOWED_FORMATS}
          disableLineBreaks
          value={html}
          onChange={(customHtml) => onChange({ customHtml, outdated: false })}
        />
        <div className="ozet-point__actions">
          <Button
            size="small"
            icon={pinIcon}
            // translators: %d: the point's position in the list.
            label={sprintf(__("Pin point %d", "ozet"), pointNumber)}
            isPressed={point.pinned === true}
            onClick={() => onChange({ pinned: !point.pinned })}
          />
          <Button
            size="small"
            icon={dropIcon}
            // translators: %d: the point's position in the list.
            label={sprintf(__("Drop point %d", "ozet"), pointNumber)}
            // The second click of a double click would drop the point that replaces this one.
            onClick={({ detail }) => detail <= 1 && onDrop()}
          />
        </div>
      </div>
      <div className="ozet-point__notes">
        {(!isInPost || point.outdated) && (
          <span className="ozet-point__warning">{__("Its sentence has been changed or removed.", "ozet")}</span>
        )}
        {point.outdated && (
          <Button variant="link" onClick={() => onChange({ outdated: false })}>
            {__("Keep my wording", "ozet")}
          </Button>
        )}
        {isReworded && (
          <Button variant="link" onClick={() => onChange({ customHtml: undefined, outdated: false })}>
            {__("Use the post's wording", "ozet")}
          </Button>
        )}
      </div>
    </li>
  );
}
