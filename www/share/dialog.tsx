// The Share dialog. This folder is loaded on first use.
import type { JSX } from "preact";
import { useApp } from "../components/context.ts";
import { Dialog } from "../components/dialog.tsx";
import { useChoices } from "./choices.ts";
import { Toggle } from "./fields.tsx";
import { LinkPanel } from "./link-panel.tsx";
import { PicturePanel } from "./picture-panel.tsx";
import { TextPanel } from "./text-panel.tsx";
import { VideoPanel } from "./video-panel.tsx";
import { shareWords } from "./words.ts";
import "./share.css";

const PANELS = { link: LinkPanel, picture: PicturePanel, video: VideoPanel, text: TextPanel };

export function Share(): JSX.Element {
  const { store, settings } = useApp();
  const { words } = settings;
  const { motion, cardAt } = store.position;
  const { choices, choose } = useChoices(store.session.puzzle.name, motion !== "resting" && !cardAt);
  const { kind, kinds, slide } = shareWords(words);
  const Panel = PANELS[choices.kind];
  return (
    <Dialog title={words.page.share}>
      <Toggle
        id="share"
        label={kind}
        names={cardAt ? { ...kinds, picture: slide } : kinds}
        value={choices.kind}
        onChange={(it) => choose({ kind: it })}
      />
      <Panel choices={choices} choose={choose} />
    </Dialog>
  );
}
