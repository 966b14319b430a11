/** Electronic-warfare 2: the square root of the net ECM, rounded down. At 0 or less, none. */
export function shiftFor(netEcm: number): number {
  return Math.floor(Math.sqrt(Math.max(0, netEcm)));
}
