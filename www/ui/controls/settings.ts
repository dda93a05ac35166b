/** The state of the controls, and its conversion to engine options. */
import type { Catalogue, Method, MethodEntry, Options, Parameter } from "#bindings";

export type Budget = Pick<Options, "sentences" | "ratio" | "words" | "chars" | "perSection">;

/** The parameters of all methods, so that their values persist when `method` changes. */
export type Settings = Pick<Options, Parameter> & Budget & { method: Method };

/** Uses every parameter whose control is shown for all methods. */
const FALLBACK_METHOD: Method = "hybrid";

export function getBudget({ sentences, ratio, words, chars, perSection }: Budget): Budget {
  return { sentences, ratio, words, chars, perSection };
}

export function withBudget(settings: Settings, budget: Budget): Settings {
  return { ...settings, ...getBudget(budget) };
}

/** `options.method` must be set, as it is in the result of `validateOptions`. */
export function toSettings(options: Options): Settings {
  return options as Settings;
}

export function getMethodEntry(catalogue: Catalogue, method: Method): MethodEntry {
  const entry = catalogue.methods.find(({ name }) => name === method);
  if (!entry) throw new Error(`method \`${method}\` is not in the catalogue`);
  return entry;
}

export function usesParameter(catalogue: Catalogue, method: Method, parameter: Parameter): boolean {
  return getMethodEntry(catalogue, method).parameters.includes(parameter);
}

/** Omits the parameters that `settings.method` does not use, because the engine rejects them. */
export function toOptions(catalogue: Catalogue, settings: Settings): Options {
  const entries = getMethodEntry(catalogue, settings.method).parameters.map((name) => [name, settings[name]]);
  return { method: settings.method, ...getBudget(settings), ...Object.fromEntries(entries) };
}

/** Like `toOptions`, but omits the default method if no slider parameter is set, since those would imply `hybrid`. */
export function toMinimalOptions(catalogue: Catalogue, settings: Settings): Options {
  const { method, ...options } = toOptions(catalogue, settings);
  const hasSliderParameter = (options.weights ?? options.weighting ?? options.dimensions ?? options.mix) !== undefined;
  return method === catalogue.defaultMethod && !hasSliderParameter ? options : { method, ...options };
}

/** Sets `parameter`. If the method does not use it, switches to `FALLBACK_METHOD`, so every control has an effect. */
export function withParameter<Name extends Parameter>(
  catalogue: Catalogue,
  settings: Settings,
  parameter: Name,
  value: Settings[Name],
): Settings {
  const method = usesParameter(catalogue, settings.method, parameter) ? settings.method : FALLBACK_METHOD;
  return { ...settings, method, [parameter]: value };
}

/** Restores the default of every parameter except `keywords` and `background`. Keeps the method and the budget. */
export function resetSettings({ method, keywords, background, ...rest }: Settings): Settings {
  return { method, keywords, background, ...getBudget(rest) };
}
