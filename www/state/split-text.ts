import type { Anchor, Layout } from "#bindings";
import type { SentenceOffsets } from "../engine/lab.ts";

/** A text with the sentence and block offsets that the engine computed for it. */
export class SplitText {
  constructor(
    readonly text: string,
    readonly layout: Layout,
  ) {}

  get sentenceCount(): number {
    return this.layout.starts.length;
  }

  getStart(sentenceIndex: number): number {
    return this.layout.starts[sentenceIndex] ?? 0;
  }

  getEnd(sentenceIndex: number): number {
    return this.layout.ends[sentenceIndex] ?? 0;
  }

  getSentence(sentenceIndex: number): string {
    return this.text.slice(this.getStart(sentenceIndex), this.getEnd(sentenceIndex));
  }

  getSentenceOffsets(): SentenceOffsets {
    return { text: this.text, starts: new Uint32Array(this.layout.starts), ends: new Uint32Array(this.layout.ends) };
  }

  /** The page, time and speaker at the start of the sentence, if the text has any. */
  getAnchor(sentenceIndex: number): Anchor | undefined {
    return this.layout.anchors[sentenceIndex] ?? undefined;
  }

  /** The value for a `lang` attribute; empty if the language is unknown. */
  get lang(): string {
    return this.layout.language === "und" ? "" : this.layout.language;
  }
}
