// What the readers say. The libraries say it too, so the English is in src/text/english.rs.
import type { Flaw, ReadError, Said } from "#extras";

export const error = ({ message }: Said<ReadError>): string => message;

export const flaw = ({ message }: Said<Flaw>): string => message;
