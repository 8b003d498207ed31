/** Logistic regression, on shares as well as on yes and no. */

export interface Observation {
  inputs: number[];
  /** From 0 to 1. */
  share: number;
}

const ROUNDS = 25;
const SETTLED = 0.002;
/** No weight moves further in one step, which keeps Newton's method from overshooting. */
const LONGEST_STEP = 2;
/** Logits stop here: beyond one in three thousand, nothing is known. */
const SURE = 8;

export function logit(share: number): number {
  return Math.max(-SURE, Math.min(SURE, Math.log(share / (1 - share))));
}

export function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

export function predict(weights: number[], inputs: number[]): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * inputs[i];
  return logistic(sum);
}

/** The likeliest weights, each drawn towards its `prior` as firmly as `stiffness` says. */
export function regress(observations: Observation[], prior: number[], stiffness: number): number[] {
  const size = prior.length;
  const weights = [...prior];
  for (let round = 0; round < ROUNDS; round++) {
    const slope = weights.map((weight, i) => stiffness * (prior[i] - weight));
    const curvature = weights.map(() => new Float64Array(size));
    for (let i = 0; i < size; i++) curvature[i][i] = stiffness;
    for (const { inputs, share } of observations) {
      const guess = predict(weights, inputs);
      for (let i = 0; i < size; i++) {
        if (inputs[i] === 0) continue;
        slope[i] += (share - guess) * inputs[i];
        const row = curvature[i];
        const scale = guess * (1 - guess) * inputs[i];
        for (let j = 0; j <= i; j++) row[j] += scale * inputs[j];
      }
    }
    const step = solve(curvature, slope);
    const length = Math.max(...step.map(Math.abs));
    for (let i = 0; i < size; i++)
      weights[i] += step[i] * Math.min(1, LONGEST_STEP / (length || 1));
    if (length < SETTLED) break;
  }
  return weights.map((weight) => Number(weight.toFixed(3)) + 0);
}

/** By Cholesky's method, from the lower half of a symmetric matrix, which it overwrites. */
function solve(lower: Float64Array[], wanted: number[]): number[] {
  const x = [...wanted];
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j <= i; j++) {
      for (let k = 0; k < j; k++) lower[i][j] -= lower[i][k] * lower[j][k];
      lower[i][j] = i === j ? Math.sqrt(lower[i][i]) : lower[i][j] / lower[j][j];
    }
    for (let k = 0; k < i; k++) x[i] -= lower[i][k] * x[k];
    x[i] /= lower[i][i];
  }
  for (let i = x.length - 1; i >= 0; i--) {
    for (let k = i + 1; k < x.length; k++) x[i] -= lower[k][i] * x[k];
    x[i] /= lower[i][i];
  }
  return x;
}
