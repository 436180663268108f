// Keeps texts in `localStorage`, under names that begin with "knightwork.".

/** `localStorage` throws in some frames and private windows. Nothing is stored or recalled there. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recall = (name: string): string | undefined =>
  withStorage((storage) => storage.getItem(`knightwork.${name}`)) ?? undefined;

export const remember = (name: string, text: string): void =>
  withStorage((storage) => storage.setItem(`knightwork.${name}`, text));

export const forget = (name: string): void => withStorage((storage) => storage.removeItem(`knightwork.${name}`));

/** The stored names that begin with a prefix. */
export const namesFrom = (prefix: string): string[] =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(`knightwork.${prefix}`))
    .map((key) => key.slice("knightwork.".length));
