/** The numbers of a saved proof's finished shards. */
export function shardsIn({ finished }: { finished: string }): number[] {
  const bits = [...finished].flatMap((digit) =>
    [1, 2, 4, 8].map((bit) => Number.parseInt(digit, 16) & bit),
  );
  return [...bits.keys()].filter((shard) => bits[shard]);
}
