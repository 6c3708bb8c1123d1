/** Every choice of `size` items, in order. */
export function* subsets<Item>(
  items: readonly Item[],
  size: number,
  from = 0,
): Generator<Item[], void, void> {
  if (size === 0) return yield [];
  for (let index = from; index <= items.length - size; index++) {
    for (const rest of subsets(items, size - 1, index + 1)) yield [items[index]!, ...rest];
  }
}
