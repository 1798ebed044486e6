/** A challenge's link ends in `&par=` and a number of moves. It is the sender's claim, never a proof. */

export function linkWithPar(link: string, par: number): string {
  return `${link}&par=${par}`;
}

/** Anything but a whole number from 1 to 99,999 is ignored. Pasted text may go on after the link. */
export function parInLink(link: string): number | undefined {
  const digits = /[?&]par=([1-9]\d{0,4})(?![\w%]|\.\d)/.exec(link)?.[1];
  return digits ? Number(digits) : undefined;
}
