const SMALLEST_NORMAL = 2 ** -14;
const SMALLEST = 2 ** -24;
/** The difference between the two formats' exponent biases, in a 16-bit float's place. */
const REBIAS = (127 - 15) << 10;

const single = new Float32Array(1);
const bits = new Uint32Array(single.buffer);

/** The value of a finite 16-bit float. */
export function widen(half: number): number {
  const size = half & 0x7fff;
  if (size < 0x400) return (half >> 15 ? -size : size) * SMALLEST;
  bits[0] = ((half & 0x8000) << 16) | ((size + REBIAS) << 13);
  return single[0] as number;
}

/** The nearest 16-bit float, for a value within its range. */
export function narrow(value: number): number {
  single[0] = value;
  const word = bits[0] as number;
  const sign = (word >>> 16) & 0x8000;
  if (Math.abs(value) < SMALLEST_NORMAL) return sign | Math.round(Math.abs(value) / SMALLEST);
  return sign | ((((word & 0x7fffffff) + 0x1000) >>> 13) - REBIAS);
}
