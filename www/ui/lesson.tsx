import { later } from "./later.tsx";

export const LessonCard = later(() => import("../lesson/card.tsx").then((it) => it.LiveCard));
