/** A dependency between two files, as `/`-separated paths relative to the repository root. */
export interface Import {
  source: string;
  target: string;
}
