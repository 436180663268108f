// Keeps the address and the page in step, both ways.
import type { Camera } from "../board/camera.ts";
import { withView } from "../state/edit.ts";
import { BrokenLink, type Link, readLink, stepOf, writeLink } from "../state/link.ts";
import { stateOf } from "../state/session.ts";
import type { Settings } from "../state/settings.ts";
import type { Store } from "../state/store.ts";

/** Safari allows 100 calls of `replaceState` in 30 s. A burst of 30, and then one every 500 ms, makes at most 90. */
const WRITES = { burst: 30, windowMs: 30_000, trickleMs: 500 };
/** Firefox takes no address with more characters than this. */
const MAX_LINK_LENGTH = 1 << 20;

export class Address {
  /** What the address was last written from. Comparing these by identity is cheaper than writing a link each frame. */
  private lastWritten: unknown[] = [];
  private recentWrites = 0;
  private trickleTimer: number | undefined;
  private wasTooLong = false;

  constructor(
    private store: Store,
    private camera: Camera,
    private settings: Settings,
  ) {}

  /** The whole address of what is on screen, unless that is too long. */
  href(change: Partial<Link> = {}): string | undefined {
    const fragment = writeLink({ ...this.link(), ...change });
    // A frame with `srcdoc` has no address of its own. It gives the fragment alone, which Paste can open.
    const page = location.protocol === "about:" ? "" : location.href.replace(/#.*/s, "");
    return fragment.length > MAX_LINK_LENGTH ? undefined : page + fragment;
  }

  /** Opens a link as an edit that can be undone, or says what is wrong with it. */
  open(fragment: string): Link | undefined {
    const link = this.read(fragment);
    if (link instanceof BrokenLink) {
      this.store.warn((words) => words.link.broken(link.say(words)));
      return undefined;
    }
    const { begun } = stateOf(this.store.session, link.puzzle).view;
    this.store.apply({ state: withView(link.state, { begun }), refit: true }, link.puzzle);
    if (link.zoom) {
      this.camera.restore(link.zoom);
      this.camera.setFollowing(link.step === undefined);
    }
    this.settings.borrow(link);
    if (link.language) void this.settings.setLanguage(link.language, false).catch(() => {});
    return link;
  }

  wire(): void {
    const { store } = this;
    // The history entry's state holds a link for each puzzle that is not on screen, so that a reload keeps those too.
    const hidden = [history.state].flat().map((fragment) => this.read(String(fragment)));
    const states = hidden.flatMap((link) => (link instanceof BrokenLink ? [] : [[link.puzzle.name, link.state]]));
    store.set({ ...store.session, states: Object.fromEntries(states) });
    this.navigate(location.hash);
    // Opening the first link is no edit to undo.
    store.set({ ...store.session, past: [] });
    addEventListener("hashchange", ({ newURL }) => this.navigate(new URL(newURL).hash));
    store.subscribe(() => this.writeSoon());
    this.camera.subscribe(() => this.writeSoon());
    this.writeSoon();
  }

  /** Opens the address's own fragment. Only this obeys `embed`, so that a pasted link cannot take the menus away. */
  private navigate(fragment: string): void {
    this.lastWritten = [];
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
    const { embedded, language, namesLanguage, codeLanguage, showsCode, theme } = this.settings;
    const isLesson = position.state.view.mode === "explain";
    return {
      puzzle: session.puzzle,
      state: position.state,
      embed: embedded,
      step: stepOf(session.puzzle, position, results.waiting),
      zoom: this.camera.zoom,
      language: namesLanguage ? language : undefined,
      code: isLesson && (showsCode || codeLanguage !== "py") ? codeLanguage : undefined,
      theme: isLesson && theme !== "system" ? theme : undefined,
    };
  }

  private writeSoon(): void {
    if (this.recentWrites < WRITES.burst) return this.write();
    if (this.trickleTimer !== undefined) return;
    this.trickleTimer = window.setTimeout(() => {
      this.trickleTimer = undefined;
      this.write();
    }, WRITES.trickleMs);
  }

  private write(): void {
    const { store } = this;
    const link = this.link();
    const { problem, play, view } = link.state;
    // A camera that follows the knight pans in every frame, so during a replay only a change of scale counts.
    const zoom = String(store.position.playing ? link.zoom?.[2] : link.zoom);
    const parts = [problem, play, view, link.embed, link.step, link.language, link.code, link.theme, zoom];
    if (store.session.draft || parts.every((part, at) => part === this.lastWritten[at])) return;
    this.lastWritten = parts;

    const fragment = writeLink(link);
    const wasTooLong = this.wasTooLong;
    this.wasTooLong = fragment.length > MAX_LINK_LENGTH;
    if (this.wasTooLong) {
      if (!wasTooLong) store.warn((words) => words.link.tooLong);
      return;
    }
    const others = store.puzzles.filter((puzzle) => puzzle !== link.puzzle);
    const hidden = others.map((puzzle) => writeLink({ puzzle, state: stateOf(store.session, puzzle) }));
    try {
      history.replaceState(
        hidden.filter(({ length }) => length <= MAX_LINK_LENGTH),
        "",
        fragment,
      );
    } catch {
      // A frame with `srcdoc` has no address of its own, and refuses the call.
    }
    this.recentWrites++;
    setTimeout(() => this.recentWrites--, WRITES.windowMs);
  }
}
