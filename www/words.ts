import type { Player, Square } from "../lib/types.ts";

export const NAMES: Record<Player, string> = { alice: "Alice", bob: "Bob" };

export const numeral = (value: number): string => value.toLocaleString("en");

export const counted = (count: number, noun: string): string => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

export const place = ([row, col]: Square): string => `(${row}, ${col})`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
