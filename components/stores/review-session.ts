import { type Draft, titleOf } from '@/lib/documents/drafts/draft';
import { draftOfStored, markdownOf } from '@/lib/documents/drafts/markdown';
import type { OwnFile } from '@/lib/documents/own-file';
import { claimsOf, type DraftClaim, keyOf, ownKeyOf } from '@/lib/review/claims';
import { withSpellings } from '@/lib/review/names';
import { countsOf, type EarlierNote, type Entry } from '@/lib/review/standing';
import type { Known, SavedReview } from '@/lib/storage/review-database';
import { loadFile } from '@/lib/storage/review-files';
import {
  changeClaim,
  changeReview,
  earlierNotes,
  editDraft,
  editNote,
  entryOf,
  readReview,
} from '@/lib/storage/saved-reviews';

/** A review as its page shows it. While the user types, `draft` and `entries` lag behind together. */
export interface OpenReview {
  session: ReviewSession;
  saved: SavedReview;
  draft: Draft;
  entries: Entry[];
  earlier: EarlierNote[];
  files: OwnFile[];
}

export interface SessionEvents {
  onChange(open: OpenReview): void;
  /** With the keys of the sentences that an edit in this tab has made. */
  onEdited(keys: string[]): void;
  onError(error: unknown): void;
}

const TYPING_PAUSE_MS = 400;
// Findings that arrive are drawn together, and less often in a long draft, where drawing takes longer.
const redrawMs = (claims: number): number => 150 + claims / 4;

/** One open review. It stores each edit, and keeps in step with other tabs. */
export class ReviewSession {
  /** The draft as it stands in the editor. */
  latest: Draft;
  /** Called when `latest` is changed from outside the editor. */
  onReplaced?: (draft: Draft) => void;
  /** The keys of findings that the user wants made again. */
  readonly again = new Set<string>();
  private shown: { draft: Draft; claims: DraftClaim[] } = { draft: [], claims: [] };
  /** The draft that was last stored or loaded, which the next edit is counted from. */
  private base: { draft: Draft; text: string };
  private files = new Map<string, OwnFile>();
  private ownFiles: OwnFile[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private pause?: ReturnType<typeof setTimeout>;
  private redraw?: ReturnType<typeof setTimeout>;
  private closed = false;
  private readonly tagged: Parameters<typeof claimsOf>[1] = new Map();
  private readonly otherTabs: BroadcastChannel;

  constructor(
    public saved: SavedReview,
    private readonly known: Map<string, Known>,
    private readonly events: SessionEvents,
  ) {
    this.latest = draftOfStored(saved.text);
    this.base = { draft: this.latest, text: saved.text };
    this.otherTabs = new BroadcastChannel(`caveat-review ${saved.id}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<[key: string, change: Known] | null>) =>
      data ? this.learn(...data) : this.sync().catch(events.onError);
  }

  get isStored(): boolean {
    return this.latest === this.base.draft;
  }

  start(): Promise<void> {
    return this.inTurn(() => this.adopt(this.saved).then(() => this.read(false)));
  }

  async close(): Promise<void> {
    await this.sync();
    this.closed = true;
    this.otherTabs.close();
  }

  type(draft: Draft): void {
    this.latest = draft;
    this.sync().catch(this.events.onError);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.settle().catch(this.events.onError), TYPING_PAUSE_MS);
  }

  /** The review, with all that has been typed. */
  async settle(): Promise<OpenReview> {
    await this.inTurn(() => this.read(true));
    return this.snapshot();
  }

  /** Runs a change to the stored review, after what has been typed, and shows it in every tab. */
  async change(store: (id: string) => Promise<unknown>): Promise<void> {
    await this.sync();
    await store(this.saved.id);
    this.tell(null);
    await this.sync();
  }

  async changeKnown(key: string, change: Known): Promise<void> {
    await changeClaim(this.saved.id, key, change);
    this.learn(key, change);
    this.tell([key, change]);
  }

  async changeNote(claim: DraftClaim, base: string, typed: string): Promise<string> {
    const key = ownKeyOf(claim);
    const note = await editNote(this.saved.id, key, base, typed);
    this.learn(key, { note });
    this.tell([key, { note }]);
    return note;
  }

  findingOf(claim: DraftClaim): Entry['finding'] {
    return entryOf(this.known, claim, this.saved.files).finding;
  }

  entriesOf(claims: DraftClaim[]): Entry[] {
    const entries = claims.map((claim) => {
      const entry = entryOf(this.known, claim, this.saved.files);
      return this.again.size > 0 && this.again.has(keyOf(claim)) ? { ...entry, stale: true } : entry;
    });
    return withSpellings(entries, this.ownFiles);
  }

  publish(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    if (this.closed) return;
    const open = this.snapshot();
    this.events.onChange(open);
    const counts = countsOf(open.entries, open.draft);
    if (JSON.stringify(counts) === JSON.stringify(this.saved.counts)) return;
    this.saved = { ...this.saved, counts };
    changeReview(this.saved.id, () => ({ counts })).catch(this.events.onError);
  }

  private snapshot(): OpenReview {
    const { draft, claims } = this.shown;
    const [entries, earlier] = [this.entriesOf(claims), earlierNotes(this.known, claims)];
    return { session: this, saved: this.saved, draft, entries, earlier, files: this.ownFiles };
  }

  private tell(message: [string, Known] | null): void {
    if (!this.closed) this.otherTabs.postMessage(message);
  }

  private learn(key: string, change: Known): void {
    this.known.set(key, { ...this.known.get(key), ...change });
    if (change.finding) {
      this.again.delete(key);
      this.redraw ??= setTimeout(() => this.publish(), redrawMs(this.shown.claims.length));
    } else this.publish();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async read(isEdit: boolean): Promise<void> {
    const draft = this.latest;
    if (draft === this.shown.draft) return;
    const before = new Set(this.shown.claims.map(keyOf));
    this.shown = { draft, claims: await claimsOf(draft, this.tagged) };
    this.publish();
    if (isEdit && !this.closed)
      this.events.onEdited(this.shown.claims.map(keyOf).filter((key) => !before.has(key)));
  }

  /** The record and its files change together, so that a finding names the files that it was made with. */
  private async adopt(saved: SavedReview): Promise<void> {
    const files = new Map<string, OwnFile>();
    for (const { id } of saved.files) {
      const file = this.files.get(id) ?? (await loadFile(saved.id, id));
      if (file) files.set(id, file);
    }
    if ([...files.keys()].join() !== [...this.files.keys()].join()) this.ownFiles = [...files.values()];
    [this.saved, this.files] = [saved, files];
  }

  /** Stores what has been typed, and takes up what has changed in the store. */
  private sync(): Promise<void> {
    return this.inTurn(async () => {
      const [draft, before] = [this.latest, this.saved];
      const text = this.isStored ? this.base.text : markdownOf(draft);
      const isEdited = text !== this.base.text;
      const saved = isEdited
        ? await editDraft({ ...before, text: this.base.text }, titleOf(draft), text)
        : ((await readReview(before.id)) ?? { ...before, text });
      this.base = { draft, text };
      if (isEdited) this.tell(null);
      await this.adopt(saved);
      // With more typed since, the next turn merges again.
      if (this.saved.text !== text && this.latest === draft) {
        this.latest = draftOfStored(this.saved.text);
        this.base = { draft: this.latest, text: this.saved.text };
        this.onReplaced?.(this.latest);
        await this.read(false);
      } else if (detailsOf(before) !== detailsOf(this.saved)) this.publish();
    });
  }
}

const detailsOf = ({ models, files, agreed, replaced }: SavedReview): string =>
  JSON.stringify([models, files, agreed, replaced]);
