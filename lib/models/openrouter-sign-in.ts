import * as z from 'zod/mini';
import { parseJson } from '@/lib/locale/json';
import { t } from '@/lib/locale/translate';
import { unreachable } from './faults';
import { readLimited } from './transport';

const SITE = 'https://openrouter.ai';

function base64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Gets a key by PKCE (RFC 7636). `authorise` shows the page, and resolves with the address that it ends at. */
export async function signInToOpenRouter(
  callbackUrl: string,
  authorise: (url: string) => Promise<string | undefined>,
): Promise<string> {
  const verifier = base64Url(crypto.getRandomValues(new Uint8Array(32)));
  const challenge = base64Url(
    new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier))),
  );
  const query = new URLSearchParams({
    callback_url: callbackUrl,
    code_challenge: challenge,
    code_challenge_method: 'S256',
  });
  const ended = await authorise(`${SITE}/auth?${query}`).catch(() => undefined);
  const code = ended && new URL(ended).searchParams.get('code');
  if (!code)
    throw new Error(t('The sign-in was not completed. Check your connection and try again, or paste a key.'));

  const response = await fetch(`${SITE}/api/v1/auth/keys`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ code, code_verifier: verifier, code_challenge_method: 'S256' }),
    redirect: 'manual',
    credentials: 'omit',
    signal: AbortSignal.timeout(30_000),
  }).catch(() => Promise.reject(unreachable(SITE)));
  const key = z.object({ key: z.string() }).safeParse(parseJson(await readLimited(response))).data?.key;
  if (!response.ok || !key)
    throw new Error(
      t('OpenRouter gave no key ({status}). Sign in again, or paste a key.', { status: response.status }),
    );
  return key;
}
