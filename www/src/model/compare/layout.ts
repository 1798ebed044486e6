/** Lays a tree out from the top down: each parent over the middle of its children, and each subtree as near the last as its outline allows. */

interface Branch {
  id: number;
  parent: number | null;
}

/** For each level of a subtree, its first and last columns. */
type Outline = [left: number, right: number][];

/** Each node's column, by id, from 0. Neighbours are at least one apart. Parents come before their children. */
export function columnsOf(nodes: readonly Branch[]): Map<number, number> {
  const offsets = new Map<number, number>();

  /** Places the children of `parent` about it, and returns their outline. */
  function below(parent: number | null): Outline {
    const children = nodes.filter((node) => node.parent === parent);
    const outline: Outline = [];
    const shifts = children.map(({ id }) => {
      const own: Outline = [[0, 0], ...below(id)];
      const clearances = own.map(([left], level) => (outline[level]?.[1] ?? -Infinity) + 1 - left);
      const shift = Math.max(0, ...clearances);
      for (const [level, [left, right]] of own.entries())
        outline[level] = [outline[level]?.[0] ?? left + shift, right + shift];
      return shift;
    });
    const middle = (shifts.at(-1) ?? 0) / 2;
    for (const [place, { id }] of children.entries())
      offsets.set(id, (shifts[place] ?? 0) - middle);
    return outline.map(([left, right]) => [left - middle, right - middle]);
  }

  const origin = -Math.min(...below(null).map(([left]) => left));
  const columns = new Map<number, number>();
  for (const { id, parent } of nodes)
    columns.set(
      id,
      (parent === null ? origin : (columns.get(parent) ?? 0)) + (offsets.get(id) ?? 0),
    );
  return columns;
}
