let rows = [new Int32Array(0), new Int32Array(0), new Int32Array(0)];

/** The insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`, or `limit` + 1 if more. */
export function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  if (rows[0].length <= b.length) rows = rows.map(() => new Int32Array(2 * b.length + 1));
  for (let j = 0; j <= b.length; j++) rows[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    const row = rows[i % 3];
    const above = rows[(i + 2) % 3];
    const twoAbove = rows[(i + 1) % 3];
    const letter = a.charCodeAt(i - 1);
    let least = (row[0] = i);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (letter === b.charCodeAt(j - 1) ? 0 : 1));
      if (i > 1 && j > 1 && letter === b.charCodeAt(j - 2) && a.charCodeAt(i - 2) === b.charCodeAt(j - 1)) {
        row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
      }
      least = Math.min(least, row[j]);
    }
    if (least > limit) return limit + 1;
  }
  return Math.min(rows[a.length % 3][b.length], limit + 1);
}
