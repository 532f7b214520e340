import { env, l10n } from 'vscode';
import type { Counts } from '../../server/src/protocol';

export function formatNumber(value: number): string {
  return value.toLocaleString(env.language);
}

export function countLabels(): [keyof Counts, string][] {
  return [
    ['words', l10n.t('Words')],
    ['syllables', l10n.t('Syllables')],
    ['sentences', l10n.t('Sentences')],
    ['characters', l10n.t('Characters')],
  ];
}
