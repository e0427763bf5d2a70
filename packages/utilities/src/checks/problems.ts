/** A mistake in a program or its settings, found before any request is sent. It never quotes a value. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function problemsError(subject: string, problems: readonly string[]): InputError {
  const count = problems.length === 1 ? "a problem" : `${problems.length} problems`;
  return new InputError([`${subject} has ${count}:`, ...problems.map((problem) => `  - ${problem}`)].join("\n"));
}
