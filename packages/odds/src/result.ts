/** A probability and its 95% interval. In an exact result all three are the same. */
export interface Chance {
  readonly p: number;
  readonly low: number;
  readonly high: number;
}

/** A mean and its 95% interval. In an exact result all three are the same. */
export interface Mean {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** A number that the dice decide. */
export interface Amount extends Mean {
  /** The chance that it is not 0. */
  readonly any: Chance;
  /** Each value that came up, from the least. */
  readonly distribution: readonly (Chance & { readonly value: number })[];
}

/** What becomes of a ship. A field appears where the report has it. Losses count from the start. */
export interface ShipOdds<Loss extends Mean = Amount> {
  readonly destroyed: Chance;
  readonly immobile?: Chance;
  readonly uncontrolled?: Chance;
  /** Any other yes-or-no field that a module adds to the report. */
  readonly conditions?: Readonly<Record<string, Chance>>;
  /** The hull that is left. */
  readonly hull?: Mean;
  readonly hullLost?: Loss;
  /** The boxes of all systems together. */
  readonly boxesLost?: Loss;
  /** Boxes by system, leaving out those that no trial touched. */
  readonly lost?: Readonly<Record<string, Loss>>;
  /** Any other measure of its strength that some trial changed, such as a shield, by label. */
  readonly measuresLost?: Readonly<Record<string, Loss>>;
}

/** How often an order was skipped, or had scripted totals to spare. */
export interface Mishap extends Chance {
  /** Its place in the list, from 1. */
  readonly order: number;
  readonly kind: 'refused' | 'moot' | 'left-over';
  /** The module that said no, and its words, in the first such trial. */
  readonly rule?: string;
  readonly message: string;
}

/** The odds of one plan. */
export interface PlanOdds<Name extends string = never> {
  readonly method: 'exact' | 'sampled';
  /** If exact, the number of ways in which the totals can fall. */
  readonly paths?: number;
  /** If sampled, the trials played and their seed. */
  readonly trials?: number;
  readonly seed?: string;
  readonly ships: Readonly<Record<string, ShipOdds>>;
  readonly measures: Readonly<Record<Name, Amount>>;
  readonly mishaps: readonly Mishap[];
}

/** The first plan's figures less the other's, for the ships and fields that both have. */
export interface OddsDifference<Name extends string = never> {
  readonly ships: Readonly<Record<string, ShipOdds<Mean>>>;
  readonly measures: Readonly<Record<Name, Mean & { readonly any: Chance }>>;
}

/** The odds that were asked for. */
export interface Odds<Name extends string = never> extends PlanOdds<Name> {
  /** Present if the sample has fewer trials than were asked for. */
  readonly partial?: true;
  readonly vs?: PlanOdds<Name>;
  readonly difference?: OddsDifference<Name>;
}

/** Who wins, and what it takes. */
export interface Fortunes<Figure extends Mean = Amount> {
  readonly wins: Readonly<Record<string, Chance>>;
  readonly draw: Chance;
  /** The Round or turn in which the battle ends. */
  readonly turns: Figure;
  readonly ships: Readonly<Record<string, ShipOdds<Figure>>>;
}

/** How much a side's captain used an order or a field. */
export interface Usage {
  /** The orders in a battle that had it. */
  readonly mean: number;
  /** The share of the battles in which any had. */
  readonly share: number;
}

/** Orders and fields under test that were never used, so that the odds say nothing of their worth. */
export interface Unused {
  readonly uses: readonly string[];
  /** The module that brings them, if the battles differ by it. */
  readonly rule?: string;
  /** The side, if they are forbidden to it. */
  readonly side?: string;
}

/** Who wins at one value of a sweep. */
export interface SweepPoint extends Pick<Fortunes, 'wins' | 'draw'> {
  readonly value: number;
}

/** Where two sides' wins cross, with a 95% interval. One that reaches an end of the sweep may go beyond it. */
export interface Even {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The odds of one battle that captains play to its end. */
export interface BattleOdds extends Fortunes, Omit<PlanOdds, 'measures' | 'paths'> {
  readonly trials: number;
  /** The id of each side's captain. The odds are only as good as they are. */
  readonly captains: Readonly<Record<string, string>>;
  /** By side, for each order and each optional field of one, such as `fire.aim`. */
  readonly usage: Readonly<Record<string, Readonly<Record<string, Usage>>>>;
}

/** The odds of the battles that were asked for. */
export interface AutoOdds extends BattleOdds {
  /** Present if there are fewer trials than were to be played. */
  readonly partial?: true;
  readonly vs?: BattleOdds;
  /** The first battle's figures less the other's, for the sides and ships that both have. The intervals of its `wins` hold at 95% all together. */
  readonly difference?: Fortunes<Mean>;
  /** With `vary`, from the least value. The other figures are those of the battle as it was given. */
  readonly sweep?: readonly SweepPoint[];
  /** Present if there are two sides, and each leads somewhere in the sweep. */
  readonly even?: Even;
  readonly unused?: readonly Unused[];
  /** Present if, in every trial, the battles that are compared came to just the same. */
  readonly alike?: true;
  /** Present if the sample cannot answer the question. */
  readonly tooFew?: true;
  /** With `tooFew`, about how many trials in all would. */
  readonly trialsNeeded?: number;
}
