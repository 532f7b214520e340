/** How many of the first items pass a test that, once failed, fails for all the rest. */
export function countWhile<Item>(items: ArrayLike<Item>, test: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
