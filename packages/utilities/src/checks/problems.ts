/** A mistake in a program or its settings, found before any request is sent. It never quotes a value. */
export class InputError extends Error {
  override readonly name = "InputError";
}

const MAX_LISTED = 20;

export function problemsError(subject: string, problems: readonly string[]): InputError {
  const count = problems.length === 1 ? "a problem" : `${problems.length} problems`;
  const listed = problems.slice(0, MAX_LISTED).map((problem) => `  - ${problem}`);
  const rest = problems.length > MAX_LISTED ? [`  and ${problems.length - MAX_LISTED} more.`] : [];
  return new InputError([`${subject} has ${count}:`, ...listed, ...rest].join("\n"));
}
