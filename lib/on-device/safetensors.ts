export interface StoredTensor {
  shape: number[];
  bytes: Blob;
}

export type Weights = (name: string) => StoredTensor;

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

/** Finds the tensors of a file of 16-bit weights, and reads none of them. */
export async function openWeights(file: Blob): Promise<Weights> {
  const start = 8 + new DataView(await file.slice(0, 8).arrayBuffer()).getUint32(0, true);
  const header: Header = JSON.parse(await file.slice(8, start).text());
  return (name) => {
    const entry = header[name];
    if (entry?.dtype !== 'F16') throw new Error(`The weights hold no “${name}” in 16 bits.`);
    const [from, to] = entry.data_offsets;
    return { shape: entry.shape, bytes: file.slice(start + from, start + to) };
  };
}

function widen(half: number): number {
  const [exponent, fraction] = [(half >> 10) & 31, (half & 1023) / 1024];
  return (
    (half >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
  );
}

/** Some rows of a table, one after another. The rest stays on disk. */
export async function readTensorRows({ shape, bytes }: StoredTensor, rows: number[]): Promise<Float32Array> {
  const rowBytes = 2 * (shape[1] ?? 0);
  const read = (row: number): Promise<ArrayBuffer> =>
    bytes.slice(row * rowBytes, (row + 1) * rowBytes).arrayBuffer();
  const distinct = new Map([...new Set(rows)].map((row) => [row, read(row)]));
  const wanted = await Promise.all(rows.map((row) => distinct.get(row) ?? read(row)));
  return Float32Array.from(new Uint16Array(await new Blob(wanted).arrayBuffer()), widen);
}
