// Starts the page.
import { render } from "preact";
import { wireDirector } from "./board/director.ts";
import { AppContext } from "./components/context.ts";
import { Frame } from "./components/frame.tsx";
import { Page } from "./components/page.tsx";
import { keepingFocus, wireClicks } from "./input/controls.ts";
import { wireCursor } from "./input/cursor.ts";
import { wireKeys } from "./input/keys.ts";
import { wirePastes } from "./input/pastes.ts";
import { wirePointer } from "./input/pointer.ts";
import { DownloadError, loadPageModule } from "./jobs/modules.ts";
import { PUZZLES } from "./puzzles/index.ts";
import { languageIn } from "./state/link.ts";
import { createApp } from "./wiring/app.ts";
import { wireClock } from "./wiring/clock.ts";

const app = createApp({
  puzzles: PUZZLES,
  dialogs: {
    examples: async () => (await import("./components/examples.tsx")).Examples,
    help: async () => (await import("./components/help.tsx")).Help,
    levels: async () => (await import("./levels/dialog.tsx")).Levels,
    paste: async () => (await import("./paste/dialog.tsx")).Paste,
    testCode: async () => (await import("./testing/dialog.tsx")).TestCode,
    share: async () => (await import("./share/dialog.tsx")).Share,
  },
  shapeMaker: () => import("./puzzles/tour/shape-maker.ts"),
  reader: async () => (await import("./paste/dialog.tsx")).reader,
});
const { store, settings, camera, address } = app;

function draw(): void {
  // The parts of `app` change in place, so only a new object makes Preact render those that use the context.
  const page = (
    <AppContext.Provider value={{ ...app }}>
      <Page />
    </AppContext.Provider>
  );
  keepingFocus(() => render(page, document.body));
}

let isDrawQueued = false;

/** One action can change both the store and the camera, and the page is then rendered once. */
function redraw(): void {
  if (isDrawQueued) return;
  isDrawQueued = true;
  queueMicrotask(() => {
    isDrawQueued = false;
    draw();
  });
}

function start(): void {
  store.refresh();
  draw();
  wireDirector(store, camera, app.stage);
  wirePointer(app);
  wireCursor(app);
  wireKeys(app);
  wireClicks();
  wirePastes(app);
  wireClock(app);
  store.subscribe(redraw);
  camera.subscribe(redraw);
  address.wire();
}

async function load(): Promise<void> {
  // The module downloads while the words do.
  const loading = loadPageModule().then(
    () => undefined,
    (error) => (error instanceof DownloadError ? "download" : "unsupported") as "download" | "unsupported",
  );
  await settings.load(languageIn(location.hash));
  const words = settings.words.page;
  document.body.replaceChildren();
  render(<Frame status={{ headline: words.loading, detail: "" }} busy />, document.body);
  const failure = await loading;
  if (!failure) return start();
  const detail = failure === "download" ? words.failures.download : words.unsupported;
  render(<Frame status={{ headline: words.cannotStart, detail }} busy={false} />, document.body);
}

void load();
