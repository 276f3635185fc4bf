export type Bound = 'exact' | 'about' | 'nearly' | 'over' | 'at-least' | 'under' | 'at-most';

export interface Amount {
  type: 'amount';
  /** In the base unit of the dimension. */
  value: number;
  /** Before unit conversion. */
  written: number;
  /** How far off a value may be and still round to this one, in the base unit. */
  slack: number;
  /** The size of the written unit in base units. */
  factor: number;
  dimension: string;
  bound: Bound;
}

export interface Time {
  type: 'time';
  /** The first and last year: the same, except in a decade or century. */
  years?: [number, number];
  month?: number;
  day?: number;
  bound: Bound;
}

export type Value = Amount | Time;

export interface Figure {
  first: Value;
  /** The other end of a range. */
  last?: Value;
  /** The range holds one unknown value ("between 3 and 5"), unlike a change ("from 3 to 5"). */
  estimate?: boolean;
  /** May be an ordinary word or a name: "one", "first", "CO2". */
  doubtful?: boolean;
  /** The index of the token after the figure. */
  next: number;
}

/** What a reader found at a token, and the index of the token after it. */
export interface Read<T> {
  found: T;
  next: number;
}
