// The parts of the running page, which the widgets are handed as one.
import { Camera } from "../board/camera.ts";
import { Stage } from "../board/stage.ts";
import { Dialogs } from "../ui/dialogs.tsx";
import { Address } from "./address.ts";
import type { Puzzle } from "./puzzle.ts";
import { Settings } from "./settings.ts";
import { Store } from "./store.ts";

export interface App {
  store: Store;
  settings: Settings;
  camera: Camera;
  stage: Stage;
  address: Address;
  dialogs: Dialogs;
}

export function createApp(puzzles: [Puzzle, ...Puzzle[]]): App {
  const store = new Store(puzzles);
  const settings = new Settings(store.refresh);
  const canvas = Object.assign(document.createElement("canvas"), { id: "board", role: "application", tabIndex: 0 });
  const camera = new Camera(canvas);
  const stage = new Stage(canvas, store, camera, settings);
  return { store, settings, camera, stage, address: new Address(store, camera, settings), dialogs: new Dialogs(store) };
}
