import { env, l10n } from 'vscode';
import type { Statistics } from '../../../server/src/protocol';
import { countLabels, formatNumber } from '../counts';

export const SHOW_OCCURRENCES = 'tsheg.showOccurrences';
const BARS = 10;

export interface StatisticsPage {
  name: string;
  statistics: Statistics;
  fonts: string[];
  styles: string;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function totals({ counts, distinctWords }: Statistics): string {
  const rows = countLabels().map(([name, label]): [string, number] => [label, counts[name]]);
  rows.splice(1, 0, [l10n.t('Distinct words'), distinctWords]);
  return rows.map(([label, value]) => `<div><dt>${label}</dt><dd>${formatNumber(value)}</dd></div>`).join('');
}

/** Equal steps that hold all but the longest few sentences, which share the last bar. */
function chart(sentenceLengths: number[]): string {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  let left = sum(sentenceLengths) * 0.98;
  const usual = sentenceLengths.findIndex((sentences) => (left -= sentences) <= 0);
  const width = Math.max(1, Math.ceil(usual / BARS));
  const longest = sentenceLengths.length - 1;
  const bars = Array.from({ length: Math.min(BARS, Math.ceil(longest / width)) }, (_, index) => {
    const first = index * width + 1;
    const last = index === BARS - 1 ? longest : first + width - 1;
    return {
      label: first === last ? `${first}` : `${first}–${last}`,
      value: sum(sentenceLengths.slice(first, last + 1)),
    };
  });
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  const draw = ({ label, value }: (typeof bars)[number]): string =>
    `<li><span>${value ? formatNumber(value) : ''}</span><i style="--share:${value / highest}"></i><span>${label}</span></li>`;
  return bars.map(draw).join('');
}

function frequencyRows({ frequencies }: Statistics): string {
  return frequencies
    .map(({ word, count }) => {
      const link = `command:${SHOW_OCCURRENCES}?${encodeURIComponent(JSON.stringify([word]))}`;
      const bar = `<i style="--share:${count / frequencies[0].count}"></i>`;
      return `<li><a href="${escape(link)}"><b>${escape(word)}</b>${bar}<span>${formatNumber(count)}</span></a></li>`;
    })
    .join('');
}

export function renderStatistics({ name, statistics, fonts, styles }: StatisticsPage): string {
  const fontFamily = fonts.map((font) => `'${font}'`).join(', ');
  return `<!doctype html>
<html lang="${env.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${styles}</style>
</head>
<body style="--script-fonts:${fontFamily}">
<h1>${escape(name)}</h1>
<dl>${totals(statistics)}</dl>
<h2>${l10n.t('Sentences by their number of words')}</h2>
<ol class="chart">${chart(statistics.sentenceLengths)}</ol>
<h2>${l10n.t('Most frequent words')}</h2>
<ol class="frequencies">${frequencyRows(statistics)}</ol>
</body>
</html>`;
}
