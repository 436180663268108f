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
