import { Agent, type Dispatcher, EnvHttpProxyAgent, Pool, setGlobalDispatcher } from 'undici';
import { reachOf } from '@/lib/evidence/pages/addresses';
import type { Proxies } from './proxy';

// A tunnel that is still opening outlives its request, and would keep the command from ending.
const LONGEST_TUNNEL_WAIT_MS = 15_000;

/** Goes through `proxies`, except to this computer and to the hosts in NO_PROXY. */
export class ProxyAgent extends EnvHttpProxyAgent {
  private readonly direct = new Agent();

  constructor(
    proxies: Proxies,
    { connect, maxHeaderSize }: Pick<Pool.Options, 'connect' | 'maxHeaderSize'> = {},
  ) {
    super({
      ...proxies,
      connect,
      // Many proxies open tunnels to port 443 alone.
      proxyTunnel: false,
      factory: (origin, options) => new Pool(origin, { ...options, maxHeaderSize }),
      clientFactory: (origin, options) =>
        new Pool(origin, { ...options, headersTimeout: LONGEST_TUNNEL_WAIT_MS }),
    });
  }

  override dispatch(request: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    const url = new URL(String(request.origin));
    // Local servers print 0.0.0.0 as their address.
    const isLocal = reachOf(url) === 'loopback' || url.hostname === '0.0.0.0';
    return isLocal ? this.direct.dispatch(request, handler) : super.dispatch(request, handler);
  }
}

export function proxyEveryFetch(proxies: Proxies): void {
  setGlobalDispatcher(new ProxyAgent(proxies));
}
