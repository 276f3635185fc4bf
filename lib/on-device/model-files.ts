export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
}

/** A model on the Hugging Face hub, fixed to the bytes that were measured. */
export interface HubModel {
  repository: string;
  revision: string;
  files: ModelFile[];
}

export const HUB = 'https://huggingface.co';
/** The hub sends large files from its second domain. */
export const HUB_HOSTS = ['https://*.huggingface.co/*', 'https://*.hf.co/*'];

/** By Moritz Laurer, under the MIT licence. */
export const ENTAILMENT_MODEL: HubModel = {
  repository: 'MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli',
  revision: '6f5cf0a2b59cabb106aca4c287eed12e357e90eb',
  files: [
    {
      name: 'config.json',
      bytes: 1090,
      sha256: 'a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57',
    },
    {
      name: 'tokenizer.json',
      bytes: 8656646,
      sha256: '05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202',
    },
    {
      name: 'model.safetensors',
      bytes: 368877646,
      sha256: '06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707',
    },
  ],
};

export function nameOf({ repository }: HubModel): string {
  return repository.slice(repository.indexOf('/') + 1);
}

export function sizeOf({ files }: HubModel): number {
  return files.reduce((total, { bytes }) => total + bytes, 0);
}

export function megabytes(bytes: number): number {
  return Math.ceil(bytes / 1e6);
}

export function fileOf({ files }: HubModel, name: string): ModelFile {
  return files.find((file) => file.name === name) as ModelFile;
}

/** For the paper's embedding experiments alone. Apache 2.0. */
export const EMBEDDING_MODEL: HubModel = {
  repository: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  files: [
    {
      name: 'tokenizer.json',
      bytes: 711661,
      sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    },
    {
      name: 'onnx/model.onnx',
      bytes: 90387606,
      sha256: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
    },
  ],
};
