import {
  env,
  LogLevel,
  PreTrainedModel,
  PreTrainedTokenizer,
  PretrainedConfig,
  type PretrainedModelOptions,
} from '@huggingface/transformers';

/** Where and how the runtime computes. */
export type Device = Pick<PretrainedModelOptions, 'device' | 'session_options'>;
export type OpenFile = (name: string) => Promise<Blob>;

export async function readJson<Value>(open: OpenFile, name: string): Promise<Value> {
  return JSON.parse(await (await open(name)).text());
}

export async function loadTokenizer(open: OpenFile): Promise<PreTrainedTokenizer> {
  return new PreTrainedTokenizer(
    { ...(await readJson<object>(open, 'tokenizer.json')), padding: null, truncation: null },
    {},
  );
}

/** Hands Transformers.js a graph that is already in memory, and leaves it no way to fetch anything. */
export async function loadModel(graph: Uint8Array, device: Device): Promise<PreTrainedModel> {
  Object.assign(env, {
    logLevel: LogLevel.ERROR,
    allowLocalModels: true,
    allowRemoteModels: false,
    useWasmCache: false,
    useCustomCache: true,
    customCache: {
      match: async (path: string) => (path.endsWith('.onnx') ? new Response(graph as BodyInit) : undefined),
      put: async () => undefined,
    },
  });
  try {
    const config = new PretrainedConfig({ model_type: 'custom' });
    return await PreTrainedModel.from_pretrained('caveat/model', { ...device, config, dtype: 'fp32' });
  } finally {
    env.customCache = null;
  }
}
