import { mean_pooling, Tensor } from '@huggingface/transformers';
import { type Device, loadModel, loadTokenizer, type OpenFile } from '@/lib/on-device/runtime';
import type { Vector } from './vectors';

// The length that the model's authors give it.
const MOST_TOKENS = 256;

/** Gives vectors of length 1. */
export async function loadEmbedder(
  open: OpenFile,
  device: Device,
): Promise<(text: string) => Promise<Vector>> {
  const tokenizer = await loadTokenizer(open);
  const model = await loadModel(new Uint8Array(await (await open('onnx/model.onnx')).arrayBuffer()), device);
  return async (text) => {
    const ids = tokenizer.encode(text);
    ids.splice(MOST_TOKENS - 1, Math.max(0, ids.length - MOST_TOKENS));
    const row = (cellOf: (id: number) => number): Tensor =>
      new Tensor('int64', BigInt64Array.from(ids.map(cellOf), BigInt), [1, ids.length]);
    const mask = row(() => 1);
    const output = await model({
      input_ids: row((id) => id),
      attention_mask: mask,
      token_type_ids: row(() => 0),
    });
    return mean_pooling(output.last_hidden_state, mask).normalize(2, -1).data as Vector;
  };
}
