import type { RequestId } from '@modelcontextprotocol/server';
import { parseJson } from '@/lib/locale/json';

const [NEWLINE, QUOTE, BACKSLASH] = [0x0a, 0x22, 0x5c];
const OPENING = [0x5b, 0x7b];
const CLOSING = [0x5d, 0x7d];
const MOST_KEPT_BYTES = 4_096;

/** A message with its nested values emptied. Its id may stand before or after them. */
class Envelope {
  private readonly kept: number[] = [];
  private depth = 0;
  private inString = false;
  private escaped = false;

  add(piece: Buffer): void {
    for (const byte of piece) {
      if (!this.inString && CLOSING.includes(byte)) this.depth--;
      if (this.depth <= 1 && this.kept.length < MOST_KEPT_BYTES) this.kept.push(byte);
      if (!this.inString && OPENING.includes(byte)) this.depth++;
      if (byte === QUOTE && !this.escaped) this.inString = !this.inString;
      this.escaped = byte === BACKSLASH && !this.escaped;
    }
  }

  get id(): RequestId | undefined {
    const id = (parseJson(Buffer.from(this.kept).toString()) as { id?: unknown } | undefined)?.id;
    return typeof id === 'string' || typeof id === 'number' ? id : undefined;
  }
}

/** The lines of `input` that fit in `limit` bytes. A longer one is not held in memory, and `onTooLong` gets its id. */
export async function* linesWithin(
  limit: number,
  input: AsyncIterable<Buffer>,
  onTooLong: (id: RequestId | undefined) => void,
): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let length = 0;
  let envelope = new Envelope();
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      held.push(chunk.subarray(start, end));
      length += end - start;
      start = end;
      if (length > limit) for (const piece of held.splice(0)) envelope.add(piece);
      if (chunk[end - 1] !== NEWLINE) continue;
      if (length > limit) onTooLong(envelope.id);
      else yield Buffer.concat(held);
      [held, length, envelope] = [[], 0, new Envelope()];
    }
  }
}
