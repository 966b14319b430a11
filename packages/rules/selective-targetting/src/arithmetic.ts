/** Who is at a ship's fire control, as far as D202.25 cares. */
export interface FireControl {
  readonly weaponsOfficer?: string | undefined;
  readonly computer?: string | undefined;
}

/** D202.11 and D202.25: the ECM that each target-and-row combination costs a ship. */
export function ecmPerCombination({ weaponsOfficer, computer }: FireControl = {}): number {
  return weaponsOfficer === 'legendary' || computer === 'super-intelligent' ? 1 : 2;
}

/** D202.24: the farthest that a ship can aim. */
export function aimingRange(sensorRating: number): number {
  return 3 * sensorRating;
}

/** What a drone takes up and what it costs. */
export interface DroneFigures {
  readonly payloadSpaces: number;
  readonly bpv: number;
}

/** D202.1: a swordfish drone's figures once it is made intelligent, as the rule's author guessed. */
export function intelligentSwordfish({
  payloadSpaces = 0,
  bpv = 0,
}: Partial<DroneFigures> = {}): DroneFigures {
  return { payloadSpaces: payloadSpaces + 0.5, bpv: bpv + 4 };
}
