import { widen } from './half-floats';

export interface StoredTensor {
  dtype: 'F16' | 'F32';
  shape: number[];
  bytes: Blob;
}

export interface Weights {
  (name: string): StoredTensor;
  has(name: string): boolean;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

/** Finds the tensors of a file of weights, and reads none of them. */
export async function openWeights(file: Blob): Promise<Weights> {
  const start = 8 + new DataView(await file.slice(0, 8).arrayBuffer()).getUint32(0, true);
  const header: Header = JSON.parse(await file.slice(8, start).text());
  const find = (name: string): StoredTensor => {
    const entry = header[name];
    const dtype = entry?.dtype;
    if (!entry || (dtype !== 'F16' && dtype !== 'F32'))
      throw new Error(`The weights hold no “${name}” in 16 or 32 bits.`);
    const [from, to] = entry.data_offsets;
    return { dtype, shape: entry.shape, bytes: file.slice(start + from, start + to) };
  };
  return Object.assign(find, { has: (name: string) => name in header });
}

/** Some rows of a table, one after another. The rest stays on disk. */
export async function readTensorRows(
  { dtype, shape, bytes }: StoredTensor,
  rows: number[],
): Promise<Float32Array> {
  const rowBytes = (dtype === 'F16' ? 2 : 4) * (shape[1] ?? 0);
  const read = (row: number): Promise<ArrayBuffer> =>
    bytes.slice(row * rowBytes, (row + 1) * rowBytes).arrayBuffer();
  const distinct = new Map([...new Set(rows)].map((row) => [row, read(row)]));
  const wanted = await Promise.all(rows.map((row) => distinct.get(row) ?? read(row)));
  const joined = new Uint8Array(rows.length * rowBytes);
  for (const [at, row] of wanted.entries()) joined.set(new Uint8Array(row), at * rowBytes);
  return dtype === 'F16'
    ? Float32Array.from(new Uint16Array(joined.buffer), widen)
    : new Float32Array(joined.buffer);
}
