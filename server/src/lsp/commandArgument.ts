import { ErrorCodes, ResponseError } from 'vscode-languageserver/node';
import * as z from 'zod/mini';
import { FORMAT_NAMES, type FormatName } from '../features/formats';
import type { CommandArgument, Format } from '../protocol';

export function protocolFormat(name: FormatName): Format {
  return name === 'text' ? 'separators' : name;
}

export function formatName(format: Format): FormatName {
  return format === 'separators' ? 'text' : format;
}

const position = z.object({ line: z.int(), character: z.int() });
const schema = z.partial(
  z.object({
    uri: z.string(),
    version: z.int(),
    ranges: z.array(z.object({ start: position, end: position })),
    format: z.enum(FORMAT_NAMES.map(protocolFormat)),
    only: z.string(),
    word: z.string(),
    kind: z.enum(['split', 'join']),
    reading: z.string(),
  }),
);

/** People write these by hand, in their editors' configuration. */
export function readArgument(given: unknown): CommandArgument {
  const parsed = schema.safeParse(given ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const remedy = issue.code === 'invalid_value' ? `one of: ${issue.values.join(', ')}` : 'as the protocol has it';
  throw new ResponseError(ErrorCodes.InvalidParams, `${['argument', ...issue.path].join('.')} must be ${remedy}.`);
}
