import { NO_FORM, type Text } from '../forms/collectForms.js';

/** A run of words that may become a phrase. */
export interface Run {
  length: number;
  /** Where it starts. A place counts tokens from the start of the corpus, across segments. */
  places: Uint32Array;
}

/** Reads the tokens of a corpus by place. */
export class Places {
  /** The place of each segment's first token, and the end of the last. */
  readonly offsets = [0];
  private segment = 0;

  constructor(readonly text: Text) {
    for (const { tokens } of text.segments) this.offsets.push(this.offsets.at(-1)! + tokens.length);
  }

  formAt(place: number): number {
    if (place < 0) return NO_FORM;
    const type = this.typeAt(place);
    return this.text.formOfType[this.segment][type];
  }

  /** The token as it was written. */
  tokenAt(place: number): string {
    const type = this.typeAt(place);
    return this.text.segments[this.segment].forms[type];
  }

  private typeAt(place: number): number {
    const { offsets } = this;
    while (place < offsets[this.segment]) this.segment--;
    while (place >= offsets[this.segment + 1]) this.segment++;
    return this.text.segments[this.segment].tokens[place - offsets[this.segment]];
  }
}
