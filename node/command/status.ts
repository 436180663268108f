// How the command ends.
export const STATUS = { right: 0, wrong: 1, refused: 2, crashed: 2 } as const;
export type Status = (typeof STATUS)[keyof typeof STATUS];

/** The command cannot do what was asked, and the message says why. */
export class Refusal extends Error {}

export class BadUsage extends Refusal {}

/** The solvers' errors and the system's have a code, and a message that is fit to show. Any other is a bug. */
export const isRefusal = (error: unknown): error is Error =>
  error instanceof Refusal || (error instanceof Error && "code" in error);
