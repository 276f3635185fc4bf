import { narrow, widen } from './half-floats';
import { fileOf, type HubModel } from './model-files';
import { openWeights, type StoredTensor } from './safetensors';

/** It ships in the package. docs/verifier.md says how it was trained. */
export const ADAPTER_FILE = 'verifier-adapter.safetensors';
/** The checksum of the published weights that it was trained on. It would spoil any others. */
const ADAPTED_WEIGHTS = '06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707';

export const hasAdapter = (model: HubModel): boolean =>
  fileOf(model, 'model.safetensors').sha256 === ADAPTED_WEIGHTS;

/** Adds the adapter's change for a tensor, if it has one, to that tensor's `bytes`. */
export type Merge = (name: string, tensor: StoredTensor, bytes: ArrayBuffer) => Promise<void>;

const valuesOf = async ({ bytes }: StoredTensor): Promise<Float32Array> =>
  new Float32Array(await bytes.arrayBuffer());

/** Works a row at a time and in place, so that no matrix is held twice. */
function addProduct(halves: Uint16Array, up: Float32Array, down: Float32Array, rank: number): void {
  const columns = down.length / rank;
  const change = new Float32Array(columns);
  for (let row = 0; row < up.length / rank; row++) {
    change.fill(0);
    // Four at a time, which is much quicker than one.
    for (let inner = 0; inner < rank; inner += 4) {
      const [a = 0, b = 0, c = 0, d = 0] = up.subarray(row * rank + inner, (row + 1) * rank);
      for (let column = 0, at = inner * columns; column < columns; column++, at++)
        change[column] =
          (change[column] as number) +
          a * (down[at] ?? 0) +
          b * (down[at + columns] ?? 0) +
          c * (down[at + 2 * columns] ?? 0) +
          d * (down[at + 3 * columns] ?? 0);
    }
    for (let column = 0, at = row * columns; column < columns; column++, at++)
      halves[at] = narrow(widen(halves[at] as number) + (change[column] as number));
  }
}

/** A low-rank adapter: for a 16-bit matrix `name`, the 32-bit factors `name.up` and `name.down`. */
export async function openAdapter(file: Blob): Promise<Merge> {
  const factors = await openWeights(file);
  return async (name, { dtype, shape }, bytes) => {
    if (!factors.has(`${name}.up`)) return;
    const [up, down] = [factors(`${name}.up`), factors(`${name}.down`)];
    const rank = down.shape[0] ?? 0;
    const [rows = 0, columns = 0] = shape;
    const isWhole = up.bytes.size === 4 * rows * rank && down.bytes.size === 4 * rank * columns;
    if (dtype !== 'F16' || !isWhole) throw new Error(`The adapter does not fit “${name}”.`);
    addProduct(new Uint16Array(bytes), await valuesOf(up), await valuesOf(down), rank);
  };
}
