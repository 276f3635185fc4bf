/** A logistic curve over score / 100. */
export interface Platt {
  slope: number;
  intercept: number;
}

export function applyPlatt({ slope, intercept }: Platt, score: number): number {
  return 1 / (1 + Math.exp(-(slope * (score / 100) + intercept)));
}
