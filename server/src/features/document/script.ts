const SUPPORTED_SCRIPT = /[\u0f00-\u0fff]/;

/** Text without it gets nothing from the editor features, and loads no model. */
export function hasSupportedScript(text: string): boolean {
  return SUPPORTED_SCRIPT.test(text);
}
