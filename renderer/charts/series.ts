export interface Point {
  x: number;
  y: number;
  /** A band around the line: an interval or a spread. */
  low?: number;
  high?: number;
}

export interface Series {
  label: string;
  colour: string;
  points: Point[];
  /** An SVG dash pattern, so that colour is never the only difference between lines. */
  dash?: string;
  /** Fills the area down to zero. */
  filled?: boolean;
  /** One of many: thin, and without dots. */
  faint?: boolean;
}
