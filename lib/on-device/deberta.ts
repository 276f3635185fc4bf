import type { OnnxGraph } from './onnx-graph';

/** Half of the file, so its rows are read as they are needed and given to the graph as `words`. */
export const WORD_TABLE = 'deberta.embeddings.word_embeddings.weight';

/** What the graph needs of a DeBERTa-v3 model's config.json. */
export interface DebertaConfig {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
  position_buckets: number;
  max_position_embeddings: number;
  id2label: Record<string, string>;
}

/**
 * DeBERTa-v3 (He et al., 2021) as a classifier of one text. The model's author publishes no ONNX file, and
 * with this graph the runtime reads the published weights in place of someone's conversion.
 */
export function debertaGraph(config: DebertaConfig, graph: OnnxGraph): Uint8Array {
  const heads = config.num_attention_heads;
  const headSize = config.hidden_size / heads;
  const [byRow, byColumn] = [graph.input('by_row'), graph.input('by_column')];

  const parameters = (layer: string): string[] =>
    ['weight', 'bias'].map((kind) => graph.tensor(`${layer}.${kind}`));
  const dense = (value: string, layer: string): string =>
    graph.op('Gemm', [value, ...parameters(layer)], { transB: 1 });
  const normalise = (value: string, owner: string): string =>
    graph.op('LayerNormalization', [value, ...parameters(`${owner}.LayerNorm`)], {
      epsilon: config.layer_norm_eps,
    });
  const addBack = (change: string, value: string, owner: string): string =>
    normalise(graph.op('Add', [dense(change, `${owner}.dense`), value]), owner);

  // The runtime works out once, as it loads, all that depends on these alone.
  const distances = normalise(graph.tensor('deberta.encoder.rel_embeddings.weight'), 'deberta.encoder');

  function attend(tokens: string, layer: string): string {
    const project = (value: string, kind: string): string =>
      graph.reshape(dense(value, `${layer}.${kind}_proj`), [-1, heads, headSize]);
    const rows = (value: string): string => graph.op('Transpose', [value], { perm: [1, 0, 2] });
    const match = (left: string, right: string): string =>
      graph.op('MatMul', [left, graph.op('Transpose', [right], { perm: [1, 2, 0] })]);
    const pick = (scores: string, places: string): string =>
      graph.op('Gather', [graph.reshape(scores, [heads, -1]), places], { axis: 1 });

    const [query, key] = [rows(project(tokens, 'query')), project(tokens, 'key')];
    const byDistance = graph.op('Add', [
      pick(match(query, project(distances, 'key')), byRow),
      pick(match(rows(key), project(distances, 'query')), byColumn),
    ]);
    const scores = graph.op('Div', [
      graph.op('Add', [match(query, key), byDistance]),
      graph.scalar(Math.sqrt(3 * headSize)),
    ]);
    const mixed = graph.op('MatMul', [graph.op('Softmax', [scores]), rows(project(tokens, 'value'))]);
    return graph.reshape(rows(mixed), [-1, config.hidden_size]);
  }

  let tokens = normalise(graph.input('words', 'FLOAT'), 'deberta.embeddings');
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `deberta.encoder.layer.${index}`;
    tokens = addBack(attend(tokens, `${layer}.attention.self`), tokens, `${layer}.attention.output`);
    tokens = addBack(
      graph.op('Gelu', [dense(tokens, `${layer}.intermediate.dense`)]),
      tokens,
      `${layer}.output`,
    );
  }
  const pooled = graph.op('Gelu', [
    dense(graph.op('Gather', [tokens, graph.input('first')]), 'pooler.dense'),
  ]);
  return graph.encode(graph.op('Softmax', [dense(pooled, 'classifier')], {}, 'chances'));
}

/** Near tokens are told apart exactly, and far ones on a logarithmic scale. */
function bucketOf(
  distance: number,
  { position_buckets: span, max_position_embeddings: longest }: DebertaConfig,
): number {
  const [size, near] = [Math.abs(distance), span / 2];
  const far = near + Math.ceil((Math.log(size / near) / Math.log((longest - 1) / near)) * (near - 1));
  return Math.min(2 * span - 1, Math.max(0, span + Math.sign(distance) * (size <= near ? size : far)));
}

/** For each pair of tokens, these inputs tell where the score of its distance stands. */
export function distanceInputs(
  length: number,
  config: DebertaConfig,
): Record<string, [Int32Array, number[]]> {
  const width = 2 * config.position_buckets;
  const buckets = Int32Array.from({ length: 2 * length }, (_, at) => bucketOf(at - length, config));
  const [byRow, byColumn] = [new Int32Array(length ** 2), new Int32Array(length ** 2)];
  for (let row = 0; row < length; row++) {
    for (let column = 0; column < length; column++) {
      const bucket = buckets[length + row - column] as number;
      byRow[row * length + column] = row * width + bucket;
      byColumn[row * length + column] = column * width + bucket;
    }
  }
  return {
    by_row: [byRow, [length, length]],
    by_column: [byColumn, [length, length]],
    first: [Int32Array.of(0), [1]],
  };
}
