import { byId } from "./dom.ts";

const KEY = "knightwork.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const choice = byId<HTMLSelectElement>("theme");

export const isDark = (): boolean => choice.value === "dark" || (choice.value !== "light" && system.matches);

/** Storage throws in some frames and private windows; the choice then lasts for the visit. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function wireTheme(redraw: () => void): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = choice.value;
    redraw();
  };
  choice.value = stored((storage) => storage.getItem(KEY)) ?? "system";
  choice.addEventListener("change", () => {
    stored((storage) => storage.setItem(KEY, choice.value));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
