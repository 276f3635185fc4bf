import { execFile, spawn } from 'node:child_process';
import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { onPath } from '../../cli/dev/chromium.mjs';
import { test as base, closing } from '../support/fixtures';
import { closedOrigin } from '../support/server';

const run = promisify(execFile);
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'caveat');
const REPOSITORY = 'HuggingFaceTB/SmolLM2-1.7B-Instruct';
const MODEL = 'smollm2-1.7b-instruct';
const FILES = [
  'config.json',
  'generation_config.json',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'model.safetensors',
];
const MODELFILE = `FROM .
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
SYSTEM You are a helpful AI assistant named SmolLM, trained by Hugging Face
PARAMETER stop <|im_end|>
`;

async function getOllama() {
  const installed = join(CACHE, 'ollama/bin/ollama');
  if (onPath('ollama') || existsSync(installed)) return onPath('ollama') ?? installed;
  const conda = onPath('micromamba') ?? onPath('conda');
  if (!conda) throw new Error('Install Ollama or micromamba, or set OPENAI_BASE_URL to a running server.');
  await run(conda, ['create', '-y', '-q', '-p', join(CACHE, 'ollama'), '-c', 'conda-forge', 'ollama=*=cpu*']);
  return installed;
}

/** Ollama converts and quantises safetensors by itself, so no Python is needed. */
async function importModel(ollama, env) {
  const folder = join(CACHE, REPOSITORY.split('/')[1]);
  mkdirSync(folder, { recursive: true });
  for (const file of FILES.filter((file) => !existsSync(join(folder, file)))) {
    const response = await fetch(`https://huggingface.co/${REPOSITORY}/resolve/main/${file}`);
    if (!response.ok) throw new Error(`Could not download ${REPOSITORY}/${file}: ${response.status}`);
    await pipeline(response.body, createWriteStream(join(folder, 'partial')));
    renameSync(join(folder, 'partial'), join(folder, file));
  }
  writeFileSync(join(folder, 'Modelfile'), MODELFILE);
  await run(ollama, ['create', MODEL, '--quantize', 'q4_K_M'], { cwd: folder, env, maxBuffer: 2 ** 28 });
  rmSync(folder, { recursive: true });
}

/** The server in OPENAI_BASE_URL, or else an Ollama of our own with its default origin rules. */
async function startRealModel() {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: key = '', OPENAI_MODEL } = process.env;
  if (baseUrl) {
    const list = () =>
      fetch(`${baseUrl}/models`, { headers: { authorization: `Bearer ${key}` } }).then((reply) =>
        reply.json(),
      );
    return { provider: 'Custom', baseUrl, key, model: OPENAI_MODEL ?? (await list()).data[0].id, close() {} };
  }
  const ollama = await getOllama();
  const origin = await closedOrigin();
  const env = {
    ...process.env,
    OLLAMA_HOST: origin,
    OLLAMA_MODELS: join(CACHE, 'ollama-models'),
    OLLAMA_ORIGINS: '',
    OLLAMA_NO_CLOUD: '1',
  };
  const server = spawn(ollama, ['serve'], { env, stdio: 'ignore' });
  await expect
    .poll(() =>
      fetch(origin).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  if (!(await run(ollama, ['list'], { env })).stdout.includes(MODEL)) await importModel(ollama, env);
  return { provider: 'Ollama', baseUrl: `${origin}/v1`, key: '', model: MODEL, close: () => server.kill() };
}

export const test = base.extend({ real: [closing(startRealModel), { scope: 'worker', timeout: 1_800_000 }] });
