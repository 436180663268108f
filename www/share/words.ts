// Share's words, which the first download does without.
import type { ShareWords } from "../../common/words/en/share.ts";
import type { Words } from "../../common/words/index.ts";

const CATALOGUES = import.meta.glob<ShareWords>("../../common/words/*/share.ts", { import: "share", eager: true });

export const shareWords = ({ page }: Words): ShareWords =>
  CATALOGUES[`../../common/words/${page.tag.split("-")[0]}/share.ts`]!;
