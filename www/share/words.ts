// The words of Share. They are not in the main catalogues, so that they load with the dialog.
import { type ShareWords, share as en } from "../../common/words/en/share.ts";
import { type LanguageCode, type Words, languageFor } from "../../common/words/index.ts";
import { share as zh } from "../../common/words/zh/share.ts";

const CATALOGUES: Record<LanguageCode, ShareWords> = { en, zh };

export const shareWords = ({ page }: Words): ShareWords => CATALOGUES[languageFor([page.tag])];
