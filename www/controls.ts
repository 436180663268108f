// The controls that choose what to look at: tabs, switches, dialogs, zoom and the timeline's buttons.
import { camera } from "./board/camera.ts";
import { all, byId } from "./dom.ts";
import { warn } from "./notice.ts";
import type { Flag, State } from "./state.ts";
import { store } from "./store.ts";
import { timeline } from "./timeline.ts";
import { numeral } from "./words.ts";

const BUTTONS: Record<string, () => void> = {
  first: () => timeline.seek(0),
  back: () => timeline.seek(Math.ceil(timeline.time) - 1),
  toggle: timeline.toggle,
  forward: () => timeline.seek(timeline.step + 1),
  last: () => timeline.seek(timeline.steps),
  "zoom-in": () => camera.zoomBy(1.6),
  "zoom-out": () => camera.zoomBy(1 / 1.6),
  fit: () => camera.fit(),
  "open-export": () =>
    import("./export/menu.ts").then(
      ({ openExport }) => openExport(),
      () => warn("Export did not download. Check the connection, and reload."),
    ),
};

function wireTimeline(): void {
  const [slider, speed] = [byId<HTMLInputElement>("step"), byId<HTMLSelectElement>("speed")];
  const toggle = byId("toggle");
  slider.addEventListener("input", () => timeline.seek(slider.valueAsNumber));
  speed.addEventListener("change", () => (timeline.speed = Number(speed.value)));
  timeline.subscribe(() => {
    const { step, steps, playing } = timeline;
    Object.assign(slider, { max: steps, value: step });
    byId("counter").textContent = `${numeral(step)} / ${numeral(steps)}`;
    const label = playing ? "Pause" : step === steps && steps ? "Replay" : "Play";
    // Play is also a mode, so this button's name says what it plays.
    if (toggle.textContent !== label) Object.assign(toggle, { textContent: label, ariaLabel: `${label} animation` });
  });
}

function wireTabs(key: keyof State): void {
  for (const tab of all<HTMLButtonElement>(`button[name=${key}]`)) {
    tab.addEventListener("click", () => store.adjust({ [key as string]: tab.value }));
    store.subscribe(() => (tab.ariaPressed = String(tab.value === store.state[key])));
  }
}

/** `data-when="tour watch|play"` shows an element only in those puzzles and modes. */
function showWhatApplies(): void {
  const { puzzle, mode, tour, pasted } = store.state;
  const facts = new Set([puzzle, mode, pasted && mode === "watch" ? "pasted" : "editable"]);
  const holds = (condition: string): boolean => condition.split("|").some((word) => facts.has(word));
  for (const element of all("[data-when]")) element.hidden = !element.dataset.when?.split(" ").every(holds);
  Object.assign(document.body.dataset, { puzzle, mode });
  document.body.classList.toggle("embedded", store.state.embed);
  byId("shade-label").textContent = `Shade where a tour can ${tour.start ? "end" : "start"}`;
}

export function wireControls(): void {
  wireTimeline();
  for (const key of ["puzzle", "mode", "captureLesson", "tourLesson"] as const) wireTabs(key);
  store.subscribe(showWhatApplies);
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  for (const tool of all("[name=tool]")) tool.addEventListener("change", store.refresh);
  for (const box of all<HTMLInputElement>("[data-flag]")) {
    const flag = box.dataset.flag as Flag;
    box.addEventListener("change", () => store.adjust({ [flag]: box.checked }));
    store.subscribe(() => (box.checked = store.state[flag]));
  }
  for (const opener of all("[data-opens]")) {
    opener.addEventListener("click", () => byId<HTMLDialogElement>(opener.dataset.opens!).showModal());
  }
  for (const dialog of all<HTMLDialogElement>("dialog")) dialog.setAttribute("closedby", "any");
}
