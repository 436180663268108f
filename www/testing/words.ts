// The words of "Test my code". They are not in the main catalogues, so that they load with the dialog.
import { type TesterWords, tester as en } from "../../common/words/en/tester.ts";
import { type LanguageCode, languageFor } from "../../common/words/index.ts";
import { tester as zh } from "../../common/words/zh/tester.ts";
import type { App } from "../wiring/app.ts";

const CATALOGUES: Record<LanguageCode, TesterWords> = { en, zh };

export const testerWords = ({ settings }: App): TesterWords => CATALOGUES[languageFor([settings.language])];
