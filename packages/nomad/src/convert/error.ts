/** Why a file cannot be converted, as a message for the user. */
export class ConversionError extends Error {
  override readonly name = "ConversionError";
}
