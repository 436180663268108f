// Starts the page.
// First, so that the bindings lie beside the worker's copy of them, and the two compress as one.
import { DownloadError, loadCore } from "./shell/modules.ts";
import { render } from "preact";
import { wireCursor } from "./board/cursor.ts";
import { wireDirector } from "./board/director.ts";
import { wirePointer } from "./board/pointer.ts";
import { keepingFocus, wireClicks } from "./input/controls.ts";
import { wireKeys } from "./input/keys.ts";
import { wirePastes } from "./input/pastes.ts";
import { PUZZLES } from "./puzzles/index.ts";
import { createApp } from "./shell/app.ts";
import { wireClock } from "./shell/clock.ts";
import { languageIn } from "./shell/link.ts";
import { AppContext } from "./ui/context.ts";
import { Page } from "./ui/page.tsx";
import { Answer } from "./ui/side.tsx";

const app = createApp(PUZZLES);
const { store, settings, camera, address } = app;

function draw(): void {
  // A new context each time, as its parts change in place.
  const page = (
    <AppContext.Provider value={{ ...app }}>
      <Page />
    </AppContext.Provider>
  );
  keepingFocus(() => render(page, document.body));
}

/** One action can change several things, and they are drawn as one. */
let requested = false;
function redraw(): void {
  if (!requested) queueMicrotask(() => ((requested = false), draw()));
  requested = true;
}

function start(): void {
  store.refresh();
  draw();
  wireDirector(store, camera);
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
  const module = loadCore().then(
    () => undefined,
    (error) => (error instanceof DownloadError ? "download" : "unsupported") as "download" | "unsupported",
  );
  await settings.load(languageIn(location.hash));
  const obstacle = await module;
  document.body.replaceChildren();
  if (!obstacle) return start();
  const words = settings.words.page;
  const detail = obstacle === "download" ? words.failures.download : words.unsupported;
  render(<Answer status={{ headline: words.cannotStart, detail }} busy={false} />, document.body);
}

void load();
