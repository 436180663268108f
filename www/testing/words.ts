// The editor's words, which the first download does without.
import type { TesterWords } from "../../common/words/en/tester.ts";
import type { App } from "../wiring/app.ts";

const CATALOGUES = import.meta.glob<TesterWords>("../../common/words/*/tester.ts", { import: "tester", eager: true });

export const testerWords = ({ settings }: App): TesterWords =>
  CATALOGUES[`../../common/words/${settings.language}/tester.ts`]!;
