// A lesson's card on the page. Its code and its solutions load on first use.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LessonAction, LessonStep } from "../state/lesson.ts";
import { useApp } from "../components/context.ts";

let cards: typeof import("./card.tsx") | undefined;

export function LiveCard({ card, act }: { card: LessonStep; act: (action: LessonAction) => void }): JSX.Element {
  const app = useApp();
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
      {cards && (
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
