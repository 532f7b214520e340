import { DiagnosticSeverity, Range, type Diagnostic } from 'vscode-languageserver/node';
import { countWhile } from '../text/sorted';
import type { Refusal } from '../features/survey';
import { slipsAround } from '../features/document/summaries';
import type { Slip } from '../features/slips';
import type { Span } from '../features/span';
import type { WordListProblem } from '../features/wordList';
import type { Snapshot } from './snapshot';

const SOURCE = 'tsheg';
/** VS Code shows no more for one file. */
const MOST_DIAGNOSTICS = 1000;

export function slipsOf({ revision }: Snapshot, span?: Span, signal?: AbortSignal): Promise<Slip[]> {
  return slipsAround(revision, span ?? revision.whole, signal);
}

export function slipDiagnostic(snapshot: Snapshot, slip: Slip): Diagnostic {
  const severity = slip.certain ? DiagnosticSeverity.Warning : DiagnosticSeverity.Information;
  return { range: snapshot.rangeOf(slip), message: slip.message, code: slip.kind, severity, source: SOURCE };
}

/** Of too many slips, those around `focus`. */
export async function slipDiagnostics(snapshot: Snapshot, focus: number, signal: AbortSignal): Promise<Diagnostic[]> {
  const slips = await slipsOf(snapshot, undefined, signal);
  const end = Math.min(slips.length, countWhile(slips, ({ start }) => start < focus) + MOST_DIAGNOSTICS / 2);
  const start = Math.max(0, end - MOST_DIAGNOSTICS);
  return slips.slice(start, start + MOST_DIAGNOSTICS).map((slip) => slipDiagnostic(snapshot, slip));
}

/** At the first line that gets no words for a cause that the writer must be told. */
export function refusalDiagnostic(snapshot: Snapshot, { start, message }: Refusal): Diagnostic {
  const range = snapshot.rangeOf({ start, end: snapshot.revision.text.lineSpan(snapshot.positionAt(start).line).end });
  return { range, message, code: 'unreadable-text', severity: DiagnosticSeverity.Warning, source: SOURCE };
}

export function problemDiagnostics(problems: WordListProblem[]): Diagnostic[] {
  return problems.slice(0, MOST_DIAGNOSTICS).map(({ line, start, end, message }) => ({
    range: Range.create(line, start, line, end),
    message: `This line is skipped. ${message}`,
    code: 'bad-entry',
    severity: DiagnosticSeverity.Warning,
    source: SOURCE,
  }));
}
