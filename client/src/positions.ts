import { Position, Range } from 'vscode';
import type * as lsp from 'vscode-languageclient';

export function toProtocolRange({ start, end }: Range): lsp.Range {
  return { start: { line: start.line, character: start.character }, end: { line: end.line, character: end.character } };
}

export function toPosition({ line, character }: lsp.Position): Position {
  return new Position(line, character);
}

export function toRange({ start, end }: lsp.Range): Range {
  return new Range(toPosition(start), toPosition(end));
}
