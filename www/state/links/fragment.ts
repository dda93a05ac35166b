/** Parses and serializes the URL fragment of a link. docs/stored-formats.md specifies the format. */
import type { Options } from "#bindings";
import { OPTION_ATTRIBUTES, parseAttributes, toAttributes } from "../../ui/controls/attributes.ts";
import { PageError } from "../../ui/errors.ts";
import { VIEW_NAMES, type ViewName } from "../view.ts";

const FORMAT_VERSION = "1";
const RESERVED_KEYS = ["v", "view", "column", "sample", "text", "exercise"];

export interface LinkState {
  view: ViewName;
  /** `parseFragment` validates neither `options` nor `columns`. */
  options: Options;
  columns: Options[];
  sample?: string | undefined;
  /** `text` and `exercise` are encoded by `compressText`. */
  text?: string | undefined;
  exercise?: string | undefined;
}

export function serializeFragment({ view, options, columns, sample, text, exercise }: LinkState): string {
  const entries = [
    ["v", FORMAT_VERSION],
    ["view", view === "read" ? undefined : view],
    ["sample", sample],
    ...toAttributes(options),
    ...columns.map((column) => ["column", String(new URLSearchParams(toAttributes(column)))]),
    ["text", text],
    ["exercise", exercise],
  ];
  return `#${new URLSearchParams(entries.filter((entry): entry is string[] => entry[1] !== undefined))}`;
}

export function parseFragment(fragment: string): LinkState {
  const parameters = new URLSearchParams(fragment.slice(1) || `v=${FORMAT_VERSION}`);
  const version = parameters.get("v") ?? "";
  if (!/^\d+$/.test(version)) throw new PageError({ kind: "link-missing-version" });
  if (version !== FORMAT_VERSION) throw new PageError({ kind: "link-unknown-version", version });
  const requestedView = parameters.get("view") ?? "read";
  const view = VIEW_NAMES.find((name) => name === requestedView);
  if (!view) throw new PageError({ kind: "link-unknown-view", name: requestedView });
  return {
    view,
    options: parseOptions(parameters, RESERVED_KEYS),
    columns: parameters.getAll("column").map((column) => parseOptions(new URLSearchParams(column), [])),
    sample: parameters.get("sample") ?? undefined,
    text: parameters.get("text") ?? undefined,
    exercise: parameters.get("exercise") ?? undefined,
  };
}

function parseOptions(parameters: URLSearchParams, ignoredKeys: string[]): Options {
  parameters.forEach((_, name) => {
    if (!OPTION_ATTRIBUTES.includes(name) && !ignoredKeys.includes(name)) {
      throw new PageError({ kind: "link-unknown-parameter", name });
    }
  });
  return parseAttributes((name) => parameters.get(name));
}

export function createLink(state: LinkState): string {
  return new URL(serializeFragment(state), location.href).href;
}
