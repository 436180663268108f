// Texts that outlast the visit.

/** Storage throws in some frames and private windows; a text then lasts for the visit. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recall = (name: string): string | undefined =>
  stored((storage) => storage.getItem(`knightwork.${name}`)) ?? undefined;

export const remember = (name: string, text: string): void =>
  stored((storage) => storage.setItem(`knightwork.${name}`, text));

export const forget = (name: string): void => stored((storage) => storage.removeItem(`knightwork.${name}`));

/** The stored names that begin with a prefix. */
export const namesFrom = (prefix: string): string[] =>
  (stored(Object.keys) ?? [])
    .filter((key) => key.startsWith(`knightwork.${prefix}`))
    .map((key) => key.slice("knightwork.".length));
