/** Declares an export of www/npm/wordpress.ts that is not part of the package's API. */
import "ozet";

declare module "ozet" {
  /** Resolves to the index in `current` of each of the distinct `targets`, or -1 if it is lost. */
  export function _locateSentences(targets: string[], current: string[]): Promise<Int32Array>;
}
