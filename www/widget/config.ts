/** Reads a widget's configuration from the attributes of `<ozet-summary>`, or the `data-` attributes of another host. */
import type { Options } from "#bindings";
import { OPTION_ATTRIBUTES, parseAttributes } from "../ui/controls/attributes.ts";

export const VALUE_ATTRIBUTES = ["for", "heading", ...OPTION_ATTRIBUTES];
export const BOOLEAN_ATTRIBUTES = ["highlight", "controls"];
/** Global attributes that have no DOM property of the same name. */
const GLOBAL_ATTRIBUTES = [
  "class",
  "exportparts",
  "is",
  "itemid",
  "itemprop",
  "itemref",
  "itemscope",
  "itemtype",
  "ozet",
];

export interface WidgetConfig {
  options: Options;
  selector: string | null;
  heading: string | null;
  showHighlights: boolean;
  showControls: boolean;
  unknownAttributes: string[];
}

export function readConfig(host: HTMLElement): WidgetConfig {
  const prefix = host.localName === "ozet-summary" ? "" : "data-";
  const getAttribute = (name: string) => host.getAttribute(prefix + name);
  const isEnabled = (name: string) => getAttribute(name) !== null && getAttribute(name) !== "false";
  const knownNames = new Set([...VALUE_ATTRIBUTES, ...BOOLEAN_ATTRIBUTES, ...GLOBAL_ATTRIBUTES]);
  for (const property in host) knownNames.add(property.toLowerCase());
  // Only all-letter names are reported, because the attributes that frameworks add contain punctuation.
  const isUnknown = (name: string) =>
    RegExp(`^${prefix}[a-z]+$`).test(name) && !knownNames.has(name.slice(prefix.length));
  return {
    options: parseAttributes(getAttribute),
    selector: getAttribute("for"),
    heading: getAttribute("heading"),
    showHighlights: isEnabled("highlight"),
    showControls: isEnabled("controls"),
    unknownAttributes: host.getAttributeNames().filter(isUnknown),
  };
}
