/**
 * Replaces each score with that of the best whole path through its row and tag. A row's highest tag is then on the
 * Viterbi path, and its lead says how sure the model is. `transitions` is indexed by tag, then next tag.
 */
export function scoreBestPaths(scores: Float32Array, transitions: Float32Array, tagCount: number): void {
  const rows = scores.length / tagCount;
  const after = new Float32Array(scores.length);
  for (let row = rows - 2; row >= 0; row--) {
    const next = (row + 1) * tagCount;
    for (let tag = 0; tag < tagCount; tag++) {
      let best = -Infinity;
      for (let other = 0; other < tagCount; other++) {
        best = Math.max(best, transitions[tag * tagCount + other] + scores[next + other] + after[next + other]);
      }
      after[row * tagCount + tag] = best;
    }
  }
  for (let row = 1; row < rows; row++) {
    const previous = (row - 1) * tagCount;
    for (let tag = 0; tag < tagCount; tag++) {
      let best = -Infinity;
      for (let other = 0; other < tagCount; other++) {
        best = Math.max(best, scores[previous + other] + transitions[other * tagCount + tag]);
      }
      scores[row * tagCount + tag] += best;
    }
  }
  for (let index = 0; index < scores.length; index++) scores[index] += after[index];
}
