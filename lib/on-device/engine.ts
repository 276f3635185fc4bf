import { Tensor } from '@huggingface/transformers';
import PQueue from 'p-queue';
import type { Chances } from '@/lib/support/schema';
import { openAdapter } from './adapter';
import { BERT_WORDS, bertGraph } from './bert';
import { DEBERTA_WORDS, type DebertaConfig, debertaGraph, distanceInputs } from './deberta';
import type { EncoderConfig } from './layers';
import { OnnxGraph } from './onnx-graph';
import { type Device, loadModel, loadTokenizer, type OpenFile, readJson } from './runtime';
import { openWeights, readTensorRows } from './safetensors';

export interface Engine {
  read(passage: string, claim: string): Promise<Chances>;
  /** Frees its memory for another model. */
  dispose(): Promise<unknown>;
}
/** Each text's relevance to the query, as a logit. */
export type Scorer = (query: string, texts: string[]) => Promise<number[]>;

interface Encoder<Config> {
  config: Config;
  encode(first: string, second?: string): number[];
  wordsOf(ids: number[]): Promise<Float32Array>;
  dispose(): Promise<unknown>;
  run(words: Float32Array, inputs: Record<string, [Int32Array, number[]]>): Promise<Record<string, Tensor>>;
}

// The runtime does one thing at a time.
const queue = new PQueue({ concurrency: 1 });
// A page must not be able to end a text early by spelling the model's own marks.
const plain = (text: string): string => text.replace(/\[(CLS|SEP|PAD|MASK|UNK)\]/g, '($1)');

async function loadEncoder<Config extends EncoderConfig>(
  open: OpenFile,
  device: Device,
  wordTable: string,
  build: (config: Config, graph: OnnxGraph) => Uint8Array,
  adapter?: Blob,
): Promise<Encoder<Config>> {
  const config = await readJson<Config>(open, 'config.json');
  const weights = await openWeights(await open('model.safetensors'));
  const builder = new OnnxGraph(weights);
  const graph = build(config, builder);
  const externalData: { path: string; data: Uint8Array }[] = [];
  const merge = adapter && (await openAdapter(adapter));
  for (const path of builder.needed) {
    const bytes = await weights(path).bytes.arrayBuffer();
    await merge?.(path, weights(path), bytes);
    externalData.push({ path, data: new Uint8Array(bytes) });
  }
  const model = await queue.add(() =>
    loadModel(graph, { ...device, session_options: { ...device.session_options, externalData } }),
  );
  // The runtime has its own copy now.
  externalData.length = 0;
  const tokenizer = await loadTokenizer(open);
  return {
    config,
    encode: (first, second) => tokenizer.encode(plain(first), { text_pair: second && plain(second) }),
    wordsOf: (ids) => readTensorRows(weights(wordTable), ids),
    dispose: () => model.dispose(),
    run(words, inputs) {
      const tensors = Object.entries({
        ...inputs,
        first: [Int32Array.of(0), [1]] as [Int32Array, number[]],
      }).map(([name, [values, shape]]) => [name, new Tensor('int32', values, shape)]);
      const shape = [words.length / config.hidden_size, config.hidden_size];
      return queue.add(() =>
        model({ words: new Tensor('float32', words, shape), ...Object.fromEntries(tensors) }),
      );
    },
  };
}

/** Loads an entailment model, with its adapter merged in. The extension and the command line both run this. */
export async function loadEngine(open: OpenFile, device: Device, adapter?: Blob): Promise<Engine> {
  const { config, encode, wordsOf, run, dispose } = await loadEncoder<DebertaConfig>(
    open,
    device,
    DEBERTA_WORDS,
    debertaGraph,
    adapter,
  );
  const labels = Object.values(config.id2label);
  const read: Engine['read'] = async (passage, claim) => {
    const ids = encode(passage, claim);
    // What is cut off could turn the passage around.
    if (ids.length > config.max_position_embeddings) return { supports: 0, contradicts: 0 };
    const { chances } = await run(await wordsOf(ids), distanceInputs(ids.length, config));
    const chanceOf = (label: string): number => chances?.data[labels.indexOf(label)] ?? 0;
    return { supports: chanceOf('entailment'), contradicts: chanceOf('contradiction') };
  };
  return { read, dispose };
}

const MOST_RANKED_TOKENS = 192;
const LONGEST_QUERY = 400;

export async function loadScorer(open: OpenFile, device: Device): Promise<Scorer> {
  const { config, encode, wordsOf, run } = await loadEncoder(open, device, BERT_WORDS, bertGraph);
  return async (wholeQuery, texts) => {
    const query = wholeQuery.slice(0, LONGEST_QUERY);
    const queryLength = encode(query).length;
    const pairs = texts
      .map((text) => encode(query, text))
      .map((ids) => ids.toSpliced(MOST_RANKED_TOKENS - 1, Math.max(0, ids.length - MOST_RANKED_TOKENS)));
    // The pairs share most of their words, so these are read from disk together.
    const words = await wordsOf(pairs.flat());
    const scores: number[] = [];
    let from = 0;
    for (const { length } of pairs) {
      const along = (valueAt: (at: number) => number): [Int32Array, number[]] => [
        Int32Array.from({ length }, (_, at) => valueAt(at)),
        [length],
      ];
      const own = words.slice(from, from + length * config.hidden_size);
      const { score } = await run(own, {
        positions: along((at) => at),
        segments: along((at) => Number(at >= queryLength)),
      });
      scores.push(score?.data[0]);
      from += own.length;
    }
    return scores;
  };
}
