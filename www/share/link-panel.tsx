// Shares the position as a link, or as the code for an embed.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../components/context.ts";
import { copy } from "../components/copy.ts";
import type { Choosing } from "./choices.ts";
import { Toggle } from "./fields.tsx";
import { atScale, isDense } from "./framing.ts";
import { Preview, SvgPreview, TextPreview, useDraft } from "./preview.tsx";
import { Actions } from "./saving.tsx";
import { regionOf } from "./shot.ts";
import { escaped } from "./svg.ts";
import { shareWords } from "./words.ts";

const EMBED = { board: [640, 640], lesson: [1160, 700] } as const;

const iframe = (href: string, title: string, [width, height]: readonly [number, number]): string =>
  `<iframe src="${escaped(href)}" title="${escaped(title)}" width="${width}" height="${height}" ` +
  `style="max-width: 100%; border: 0" loading="lazy"></iframe>`;

/** Keeps only the `#` part of a `file:` address. The path is private, and would open on no other machine. */
const shareable = (href: string): string => (href.startsWith("file:") ? href.slice(href.indexOf("#")) : href);

/** Names and addresses that lead to this machine, or to its own network. */
const PRIVATE_HOST =
  /^(localhost|\[::1\]|(127|10|0)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$|\.(localhost|local)$/;

export function LinkPanel({ choices, choose }: Choosing): JSX.Element {
  const app = useApp();
  const { store, settings, dialogs, address, stage } = app;
  const { words } = settings;
  const { position, session } = store;
  const isHosted = location.protocol.startsWith("http");
  const embed = isHosted && choices.link === "embed";
  const href = useMemo(() => address.href({ embed }), [position, embed]);
  const size = EMBED[position.cardAt ? "lesson" : "board"];
  const text = href && (embed ? iframe(href, session.puzzle.titles(words).title, size) : shareable(href));
  const screen = useDraft(async () => {
    const region = regionOf(app, "screen");
    const view = atScale(region, stage.frame.view.cell, false);
    return store.position.picture.svg(
      { ...stage.frame, view, coarse: stage.frame.coarse || isDense(region) },
      words.board,
    );
  }, []);

  const isLevel = position.state.play.challenge !== undefined;
  const holds = embed ? "embedHolds" : !isHosted ? "noAddress" : isLevel ? "levelLinkHolds" : "linkHolds";

  function copyText(): void {
    dialogs.close();
    if (text) void copy(store, Promise.resolve(text), (it) => (embed ? it.page.copied : shareWords(it).copiedLink));
    else store.warn((it) => it.link.tooLong);
  }

  function send(): void {
    navigator.share({ title: document.title, url: href }).then(dialogs.close, (error: Error) => {
      // The user did not cancel: the browser withheld its share sheet, as it may in an iframe.
      if (error.name !== "AbortError") copyText();
    });
  }

  return (
    <>
      <Preview draft={screen} caption={embed ? undefined : document.title}>
        {embed && text ? <TextPreview text={text} /> : screen.value && <SvgPreview svg={screen.value} />}
      </Preview>
      <div class="choices">
        {isHosted && (
          <div class="wide">
            <Toggle
              label={shareWords(words).link}
              names={shareWords(words).links}
              value={choices.link}
              onChange={(link) => choose({ link })}
            />
          </div>
        )}
        {text && !embed && (
          <input
            class="wide"
            readOnly
            aria-label={shareWords(words).links.address}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
        <p class="muted wide">{text ? shareWords(words)[holds] : words.link.tooLong}</p>
        {text && isHosted && PRIVATE_HOST.test(location.hostname) && (
          <p class="wide">{shareWords(words).privateAddress(location.hostname)}</p>
        )}
      </div>
      <Actions>
        {isHosted && href && !embed && "share" in navigator && <button onClick={send}>{shareWords(words).send}</button>}
        <button class="primary" onClick={copyText}>
          {embed ? shareWords(words).copyCode : shareWords(words).copyLink}
        </button>
      </Actions>
    </>
  );
}
