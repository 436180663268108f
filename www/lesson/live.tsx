// A lesson's card on the page. Its code and its solutions load on first use.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LessonAction, LessonStep } from "../state/lesson.ts";
import { useApp } from "../components/context.ts";

let cards: typeof import("./card.tsx") | undefined;

interface Props {
  card: LessonStep | undefined;
  act: (action: LessonAction) => void;
}

export function LiveCard({ card: given, act }: Props): JSX.Element {
  const app = useApp();
  // The last card stays while the next is worked out, so that its controls keep their folds, their text and the focus.
  const shown = useRef(given);
  if (given || !app.store.results.waiting) shown.current = given;
  const card = shown.current;
  useEffect(() => {
    if (cards) return;
    void app.dialogs.load(import("./card.tsx"), (loaded) => {
      cards = loaded;
      app.store.refresh();
    });
  }, []);
  const { words, codeLanguage, showsCode, dark } = app.settings;
  return (
    <>
      {cards && card && (
        <cards.LessonCard
          card={card}
          words={words}
          language={codeLanguage}
          showsCode={showsCode}
          dark={dark}
          live={{ app, act }}
        />
      )}
    </>
  );
}
