import { sum } from '../metrics/classification';
import { addScaled, dot, type Vector } from './vectors';

const STEPS = 200;
const MOMENTUM = 0.9;
// Safe for vectors of length 1, whose loss cannot curve more sharply than this allows.
const STEP_SIZE = 1;

/**
 * Multinomial logistic regression with an L2 penalty of 1, as scikit-learn's default has, by gradient descent with
 * momentum. Returns the chance of each class.
 */
export function fitSoftmax(
  vectors: Vector[],
  classes: number[],
  classCount: number,
): (vector: Vector) => number[] {
  const size = vectors[0]?.length ?? 0;
  const models = Array.from({ length: classCount }, () => ({
    weights: new Float32Array(size),
    velocity: new Float32Array(size),
    bias: 0,
    biasVelocity: 0,
  }));
  const predict = (vector: Vector): number[] => {
    const odds = models.map(({ weights, bias }) => Math.exp(dot(weights, vector) + bias));
    const total = sum(odds);
    return odds.map((value) => value / total);
  };
  const rate = STEP_SIZE / vectors.length;
  for (let step = 0; step < STEPS; step++) {
    const chances = vectors.map(predict);
    for (const [own, model] of models.entries()) {
      const { weights, velocity } = model;
      addScaled(velocity, velocity, MOMENTUM - 1);
      addScaled(velocity, weights, -rate);
      model.biasVelocity *= MOMENTUM;
      for (const [row, vector] of vectors.entries()) {
        const change = rate * (Number(classes[row] === own) - (chances[row]?.[own] ?? 0));
        addScaled(velocity, vector, change);
        model.biasVelocity += change;
      }
      addScaled(weights, velocity, 1);
      model.bias += model.biasVelocity;
    }
  }
  return predict;
}
