// Builds the parts of the running page, and joins them in one object for the components.
import { Camera } from "../board/camera.ts";
import { Stage } from "../board/stage.ts";
import { type DialogContent, type DialogName, Dialogs } from "./dialogs.ts";
import { Address } from "./address.ts";
import { Progress } from "../state/progress.ts";
import type { Puzzle } from "../state/puzzle.ts";
import { Settings } from "../state/settings.ts";
import { Store } from "../state/store.ts";

export interface App {
  store: Store;
  settings: Settings;
  progress: Progress;
  camera: Camera;
  stage: Stage;
  address: Address;
  dialogs: Dialogs;
  /** Reads a text or a file as if it were pasted. */
  paste(source: string | File): Promise<void>;
}

/** The puzzles, and the loaders of what is fetched on first use. main.tsx gives them, so that imports run one way. */
export interface Parts {
  puzzles: [Puzzle, ...Puzzle[]];
  dialogs: Record<DialogName, () => Promise<DialogContent>>;
  reader(): Promise<{ receive(app: App, source: string | File): unknown }>;
  shapeMaker(): Promise<{ openPicture(store: Store, file: File): unknown }>;
}

export function createApp(parts: Parts): App {
  const store = new Store(parts.puzzles);
  const settings = new Settings(store.refresh);
  const progress = new Progress();
  // This listener is the first, so that a win is on record before the page shows it.
  store.subscribe(() => progress.observe(store.session.puzzle.name, store.position.attempt));
  // Another tab has won a level.
  addEventListener("storage", store.refresh);
  const canvas = Object.assign(document.createElement("canvas"), { id: "board", role: "application", tabIndex: 0 });
  const camera = new Camera(canvas);
  const stage = new Stage(canvas, store, camera, settings);
  const address = new Address(store, camera, settings);
  const dialogs = new Dialogs(store, parts.dialogs);
  const paste: App["paste"] = (source) => {
    if (!(source instanceof File && source.type.startsWith("image/")))
      return dialogs.load(parts.reader(), (reader) => reader.receive(app, source));
    dialogs.close();
    return dialogs.load(parts.shapeMaker(), (maker) => maker.openPicture(store, source));
  };
  const app = { store, settings, progress, camera, stage, address, dialogs, paste };
  return app;
}
