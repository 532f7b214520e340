// The loops over a whole vocabulary, which are most of a mixture's work.

export function addScaled(values: Float32Array, scale: number, into: Float32Array): void {
  for (let index = 0, { length } = values; index < length; index++) into[index] += scale * values[index];
}

export function sumOfSquares(values: Float32Array): number {
  let sum = 0;
  for (let index = 0, { length } = values; index < length; index++) sum += values[index] * values[index];
  return sum;
}

/** In one pass: the geometric means of `a` and `b`, which it writes and sums, and the products of `a` with each. */
export function compare(
  a: Float32Array,
  b: Float32Array,
  means: Float32Array,
): [total: number, aa: number, ab: number] {
  let total = 0;
  let aa = 0;
  let ab = 0;
  for (let index = 0, { length } = a; index < length; index++) {
    const value = a[index];
    const product = value * b[index];
    aa += value * value;
    ab += product;
    total += means[index] = Math.sqrt(product);
  }
  return [total, aa, ab];
}

export function indexOfLargest(values: Float32Array): number {
  let best = 0;
  for (let index = 1, largest = values[0], { length } = values; index < length; index++) {
    if (values[index] > largest) largest = values[(best = index)];
  }
  return best;
}
