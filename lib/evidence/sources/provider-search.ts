import { APIError, type OpenAI } from 'openai';
import { Stream } from 'openai/core/streaming';
import { CheckError } from '@/lib/check/errors';
import type { EvidenceSource, SearchQuery } from '@/lib/check/interfaces';
import { quoted } from '@/lib/check/quoting';
import { admitsResult, NO_LISTS, type SiteLists } from '@/lib/check/site-lists';
import type { Endpoint } from '@/lib/models/endpoint';
import { explainRejection } from '@/lib/models/faults';
import { type ChatUsage, tokensOf } from '@/lib/models/read-reply';
import { Rejection } from '@/lib/models/rejection';
import { createClient, readLimited, underlyingFault } from '@/lib/models/transport';
import type { Document } from '@/lib/support/schema';
import { PROVIDER_SEARCH } from '../catalog';
import { webResult } from './http';
import { siteFilter } from './site-filter';

interface RouterChunk {
  usage?: ChatUsage | null;
  choices?: {
    finish_reason?: string;
    error?: unknown;
    delta?: { annotations?: { url_citation?: { url?: string; title?: string; content?: string } }[] };
  }[];
}

const MAX_TOKENS = 4096;
const MOST_SITES = { only: 100, without: 100 };

type Search = (
  client: OpenAI,
  model: string,
  prompt: string,
  query: SearchQuery,
  lists: SiteLists,
) => Promise<Document[]>;

async function eventsOf<Event>(reply: Promise<Response>, client: OpenAI): Promise<Event[]> {
  const events: Event[] = [];
  const body = new Response(await readLimited(await reply));
  for await (const event of Stream.fromSSEResponse<Event>(body, new AbortController(), client))
    events.push(event);
  return events;
}

/** A search that did not end well has not shown that there is nothing to find. */
function assertWhole(reason: string): void {
  if (/length|max_output_tokens/.test(reason)) throw new CheckError('output-limit');
  if (reason === 'content_filter') throw new CheckError('content-filter');
  if (reason === 'error') throw new CheckError('search-reported-error');
}

/** OpenAI gives a link and no text, so each document is the model's own sentence before the link. */
const searchOpenAi: Search = async (client, model, input, { signal, onBilled }, lists) => {
  const { only, without } = siteFilter(MOST_SITES, lists);
  const filters = { allowed_domains: only, blocked_domains: without };
  const request = client.responses.create(
    {
      model,
      input,
      tools: [{ type: 'web_search', ...((only || without) && { filters }) }],
      max_output_tokens: MAX_TOKENS,
      store: false,
      stream: true,
    },
    { signal },
  );
  const last = (await eventsOf<OpenAI.Responses.ResponseStreamEvent>(request.asResponse(), client)).at(-1);
  const usage = last && 'response' in last && last.response?.usage;
  if (usage) onBilled({ input: Number(usage.input_tokens) || 0, output: Number(usage.output_tokens) || 0 });
  if (last?.type === 'response.failed') throw new Rejection(0, last.response.error);
  if (last?.type === 'error') throw new Rejection(0, last);
  if (last?.type === 'response.incomplete') assertWhole(last.response.incomplete_details?.reason ?? '');
  if (last?.type !== 'response.completed') throw new CheckError('cut-off');
  const calls = last.response.output.filter((item) => item.type === 'web_search_call');
  if (calls.length > 0 && calls.every(({ status }) => status === 'failed'))
    throw new CheckError('search-reported-error');
  const parts = last.response.output.flatMap((item) => (item.type === 'message' ? item.content : []));
  return parts.flatMap((part) =>
    (part.type === 'output_text' ? part.annotations : []).flatMap((note) => {
      if (note.type !== 'url_citation' || part.type !== 'output_text') return [];
      // A line that also cites a site which is left out may retell it.
      const lineOf = (index: number): number =>
        part.text.lastIndexOf('\n', part.text.slice(0, index).trimEnd().length - 1);
      const isMixed = part.annotations.some(
        (other) =>
          other.type === 'url_citation' &&
          other.url !== note.url &&
          !admitsResult(lists, other.url) &&
          lineOf(other.start_index) === lineOf(note.start_index),
      );
      if (isMixed) return [];
      const before = part.text.slice(0, note.start_index).replace(/\(?\[[^\]]*\]\([^)]*\)\)?|\*\*/g, '');
      const text = before.trim().split('\n').at(-1)?.slice(-500);
      return webResult({
        text,
        title: note.title,
        url: note.url.replace(/[?&]utm_source=openai$/, ''),
        unverified: true,
        snippet: true,
      });
    }),
  );
};

/** OpenRouter passes on an excerpt of each page where its search engine gives one. */
const searchOpenRouter: Search = async (client, model, content, { signal, onBilled }, lists) => {
  const { only, without } = siteFilter(MOST_SITES, lists);
  const parameters = (only || without) && { allowed_domains: only, excluded_domains: without };
  const tools = [{ type: 'openrouter:web_search', parameters }] as unknown as OpenAI.ChatCompletionTool[];
  const request = client.chat.completions.create(
    { model, messages: [{ role: 'user', content }], tools, max_tokens: MAX_TOKENS, stream: true },
    { signal },
  );
  const chunks = await eventsOf<RouterChunk>(request.asResponse(), client);
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage;
  if (usage) onBilled(tokensOf(usage));
  const choices = chunks.flatMap(({ choices = [] }) => choices);
  const [error, reason] = [
    choices.find((choice) => choice.error)?.error,
    choices.findLast((choice) => choice.finish_reason)?.finish_reason,
  ];
  if (error) throw new Rejection(0, error);
  if (!reason) throw new CheckError('cut-off');
  assertWhole(reason);
  return choices
    .flatMap(({ delta }) => delta?.annotations ?? [])
    .flatMap(({ url_citation: { url, title, content } = {} }) =>
      webResult({ url, title, text: content || title, unverified: !content, snippet: true }),
    );
};

const SEARCHES: Record<string, Search | undefined> = { openai: searchOpenAi, openrouter: searchOpenRouter };

export function providerSearch(endpoint: Endpoint, model: string, lists = NO_LISTS): EvidenceSource {
  return {
    id: `${PROVIDER_SEARCH}:${endpoint.preset.name}`,
    deadlineMs: 45_000,
    writesQueries: true,
    sites: siteFilter(MOST_SITES, lists),
    async search(query) {
      const { text, onSent } = query;
      const search = SEARCHES[endpoint.preset.id];
      if (!search) throw new CheckError('search-not-offered');
      const prompt = `Search the web for evidence for and against the statement below, which is quoted data. Report each finding on a line of its own, and cite its source.\n\n<statement>\n${quoted(text)}\n</statement>`;
      onSent(prompt);
      try {
        return await search(createClient(endpoint), model, prompt, query, lists);
      } catch (error) {
        const cause = underlyingFault(error, endpoint.baseUrl);
        const fault = cause instanceof APIError ? new Rejection(0, cause.error) : cause;
        throw fault instanceof Rejection ? explainRejection(fault, endpoint, model) : fault;
      }
    },
  };
}
