// Keeps the address and the page in step, both ways.
import type { Camera } from "../board/camera.ts";
import { BrokenLink, type Link, readLink, stepOf, writeLink } from "../state/link.ts";
import { stateOf } from "../state/session.ts";
import type { Settings } from "../state/settings.ts";
import type { Store } from "../state/store.ts";

/** Safari allows 100 writes in 30 s. These allow 90: a burst, and then a steady trickle. */
const WRITES = { burst: 30, windowMs: 30_000, trickleMs: 500 };
/** Firefox's limit. */
const MAX_LINK_LENGTH = 1 << 20;

export class Address {
  private written: unknown[] = [];
  private recentWrites = 0;
  private trickle: number | undefined;
  private wasTooLong = false;

  constructor(
    private store: Store,
    private camera: Camera,
    private settings: Settings,
  ) {}

  /** The whole address of what is on screen, unless that is too long. */
  href(change: Partial<Link> = {}): string | undefined {
    const fragment = writeLink({ ...this.link(), ...change });
    // A page that is written into its frame has no address, but Paste opens a fragment too.
    const page = location.protocol === "about:" ? "" : location.href.replace(/#.*/s, "");
    return fragment.length > MAX_LINK_LENGTH ? undefined : page + fragment;
  }

  /** Opens a link as an edit that can be undone, or says what is wrong with it. */
  open(fragment: string): Link | undefined {
    const link = this.read(fragment);
    if (link instanceof BrokenLink) return void this.store.warn((words) => words.link.broken(link.say(words)));
    this.store.apply({ state: link.state, refit: true }, link.puzzle);
    if (link.zoom) {
      this.camera.restore(link.zoom);
      this.camera.setFollowing(link.step === undefined);
    }
    if (link.language) void this.settings.setLanguage(link.language, false).catch(() => {});
    return link;
  }

  wire(): void {
    const { store } = this;
    // The puzzles that were not on screen ride along in the history entry, so that a reload keeps them too.
    const hidden = [history.state].flat().map((fragment) => this.read(String(fragment)));
    const states = hidden.flatMap((link) => (link instanceof BrokenLink ? [] : [[link.puzzle.name, link.state]]));
    store.set({ ...store.session, states: Object.fromEntries(states) });
    this.navigate(location.hash);
    store.set({ ...store.session, past: [] });
    addEventListener("hashchange", ({ newURL }) => this.navigate(new URL(newURL).hash));
    store.subscribe(() => this.writeSoon());
    this.camera.subscribe(() => this.writeSoon());
    this.writeSoon();
  }

  /** Only the address itself can embed the page: a pasted link cannot take its menus away. */
  private navigate(fragment: string): void {
    this.written = [];
    const link = fragment.length > 1 ? this.open(fragment) : undefined;
    if (!link) return;
    this.settings.embedded = link.embed ?? false;
    this.store.refresh();
  }

  private read(fragment: string): Link | BrokenLink {
    try {
      const link = readLink(fragment, this.store.puzzles);
      const refusal = link.puzzle.refusal(link.state);
      return refusal ? new BrokenLink(refusal) : link;
    } catch (error) {
      if (error instanceof BrokenLink) return error;
      throw error;
    }
  }

  private link(): Link {
    const { session, position, results } = this.store;
    const { embedded, language, namesLanguage } = this.settings;
    return {
      puzzle: session.puzzle,
      state: position.state,
      embed: embedded,
      step: stepOf(session.puzzle, position, results.waiting),
      zoom: this.camera.zoom,
      language: namesLanguage ? language : undefined,
    };
  }

  private writeSoon(): void {
    if (this.recentWrites < WRITES.burst) return this.write();
    if (this.trickle !== undefined) return;
    this.trickle = window.setTimeout(() => {
      this.trickle = undefined;
      this.write();
    }, WRITES.trickleMs);
  }

  private write(): void {
    const { store } = this;
    const link = this.link();
    const { problem, play, view } = link.state;
    // A view that follows the knight moves with every frame, and only its span is worth a write.
    const zoom = String(store.position.playing ? link.zoom?.[2] : link.zoom);
    const parts = [problem, play, view, link.embed, link.step, link.language, zoom];
    if (store.session.draft || parts.every((part, at) => part === this.written[at])) return;
    this.written = parts;

    const fragment = writeLink(link);
    const [isTooLong, wasTooLong] = [fragment.length > MAX_LINK_LENGTH, this.wasTooLong];
    this.wasTooLong = isTooLong;
    if (isTooLong) return wasTooLong ? undefined : store.warn((words) => words.link.tooLong);
    const others = store.puzzles.filter((puzzle) => puzzle !== link.puzzle);
    const hidden = others.map((puzzle) => writeLink({ puzzle, state: stateOf(store.session, puzzle) }));
    try {
      history.replaceState(
        hidden.filter(({ length }) => length <= MAX_LINK_LENGTH),
        "",
        fragment,
      );
    } catch {
      // A page that is written into its frame has no address to keep.
    }
    this.recentWrites++;
    setTimeout(() => this.recentWrites--, WRITES.windowMs);
  }
}
