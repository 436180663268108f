// What every part of a lesson's card is given.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../wiring/app.ts";
import type { LessonAction, LessonStep } from "../state/lesson.ts";
import type { CodeLanguage } from "../state/settings.ts";
import type { Words } from "../../common/words/index.ts";

export interface CardProps {
  card: LessonStep;
  words: Words;
  language: CodeLanguage;
  /** Whether the code is unfolded. */
  showsCode: boolean;
  dark: boolean;
  /** What the controls act on. It is absent on a slide, which has no controls. */
  live?: { app: App; act: (action: LessonAction) => void } | undefined;
}

/**
 * Gives a ref for a box that scrolls. Whenever `step` changes, the box scrolls to the last element that matches the
 * selector `subject`. `scrollIntoView` would scroll the page too.
 */
export function useFollowing<Box extends HTMLElement = HTMLDivElement>(
  subject: string,
  step: unknown,
): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const outer = box.current?.getBoundingClientRect();
    const inner = [...(box.current?.querySelectorAll(subject) ?? [])].at(-1)?.getBoundingClientRect();
    if (!outer || !inner) return;
    const shift = (from: "left" | "top", size: "width" | "height"): number => {
      const offCentre = inner[from] + inner[size] / 2 - outer[from] - outer[size] / 2;
      return inner[size] < outer[size] && Math.abs(offCentre) > (outer[size] - inner[size]) / 3 ? offCentre : 0;
    };
    box.current!.scrollBy(shift("left", "width"), shift("top", "height"));
  }, [step]);
  return box;
}
