import { IS_TOUCH } from "../format.ts";

/** What the user does to a square, at the start of a sentence and within one. */
export const Click = IS_TOUCH ? "Tap" : "Click";
export const click = Click.toLowerCase();
