import type { ServerContext } from '@modelcontextprotocol/server';
import { downloadWatchers } from '../local-models/loads';

export type OnProgress = (done: number, total: number) => void;

/** Tells the client of `work`'s progress, and of any model's download meanwhile, so that it goes on waiting. */
export async function withProgress<Result>(
  { mcpReq }: ServerContext,
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  const progressToken = mcpReq._meta?.progressToken;
  let last: { progress: number; total?: number } = { progress: -1 };
  function report(progress: number, total?: number, message?: string): void {
    // The protocol wants each figure to be greater than the one before.
    if (progressToken === undefined || progress <= last.progress || mcpReq.signal.aborted) return;
    last = { progress, total };
    mcpReq
      .notify({ method: 'notifications/progress', params: { progressToken, progress, total, message } })
      .catch(() => undefined);
  }
  let megabytes = 0;
  function onDownload(message: string): void {
    // How many downloads a claim needs is not known, so the figure nears the next whole one and never reaches it.
    const share = ++megabytes / (megabytes + 100);
    report(Math.max(0, Math.floor(last.progress)) + share, last.total, message);
  }
  downloadWatchers.add(onDownload);
  return work(report).finally(() => downloadWatchers.delete(onDownload));
}
