import type { Vectors } from '../vectors/vectors.js';
import { NOT_WIDE, type Tile } from './Tile.js';

interface FillTask {
  tile: Tile;
  vectors: Vectors;
  words: Uint32Array;
  /** The first word's number among the tile's candidates. */
  firstCandidate: number;
  /** Where these words' first wide entry goes, and their first posting of each feature. */
  firstWide: number;
  nextPostings: Uint32Array;
}

/** Writes the vectors of some of a tile's candidates into it. */
export default function fillTile({ tile, vectors, words, firstCandidate, firstWide, nextPostings }: FillTask): void {
  const { wide, postings, wideColumns } = tile;
  const { starts, ends, features, values } = vectors;
  let wideEntry = firstWide;
  for (const [place, word] of words.entries()) {
    for (let i = starts[word], end = ends[word]; i < end; i++) {
      const column = wideColumns[features[i]];
      if (column === NOT_WIDE) {
        const entry = nextPostings[features[i]]++;
        postings.candidates[entry] = firstCandidate + place;
        postings.values[entry] = values[i];
      } else {
        wide.columns[wideEntry] = column;
        wide.values[wideEntry++] = values[i];
      }
    }
    wide.starts[firstCandidate + place + 1] = wideEntry;
  }
}
