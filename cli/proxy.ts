import { InputError } from '@/lib/documents/decode';

/** Each is a proxy's address, or empty. */
export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
}

/** Set only by the command. The library leaves its host program's connections alone, and never loads undici. */
export let proxiesInUse: Proxies | undefined;

function proxyIn(...variables: string[]): string {
  const name = variables.flatMap((one) => [one, one.toUpperCase()]).find((one) => process.env[one]?.trim());
  if (!name) return '';
  const value = String(process.env[name]).trim();
  // As curl reads it. A SOCKS proxy is given the host's name under either scheme.
  const address = value.includes('://') ? value.replace(/^socks5h:/i, 'socks5:') : `http://${value}`;
  // The value may hold a password, so it is not shown.
  if (!URL.canParse(address) || !/^(?:https?|socks5?):/i.test(address))
    throw new InputError(`${name} must be an http, https or socks5 address, such as http://proxy:3128.`);
  return address;
}

/** Sends this process's requests through the proxies that the environment names. */
export async function useProxies(): Promise<void> {
  const proxies = {
    httpProxy: proxyIn('http_proxy', 'all_proxy'),
    httpsProxy: proxyIn('https_proxy', 'all_proxy'),
  };
  if (!proxies.httpProxy && !proxies.httpsProxy) return;
  (await import('./proxy-agent')).proxyEveryFetch(proxies);
  proxiesInUse = proxies;
}
