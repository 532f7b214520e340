import { basename } from 'node:path';
import { trainNetwork, type Trained } from '../trainNetwork';
import type { LanguageData } from './data';
import { shippedLesson, trainLanguageModel, type Recipe } from './network';

export const SHIPPED: Recipe = {
  cell: 'lstm',
  width: 512,
  tiedWidth: 192,
  dropout: 0.15,
  rate: 0.006,
  weightDecay: 0.08,
};

/** The same network with its large weights as bytes. */
export function quantised({ directory }: Trained): Promise<Trained> {
  return trainNetwork('quantised-prediction', { folder: basename(directory) }, 'networks.quantise');
}

export function trainTibetan(tibetan: LanguageData): Promise<Trained> {
  return trainLanguageModel('tibetan-prediction', SHIPPED, shippedLesson(tibetan));
}

/** Dzongkha has less text and shares many words with Tibetan, so its network starts from that one. */
export async function trainDzongkha(dzongkha: LanguageData, tibetan: LanguageData): Promise<Trained> {
  const start = { network: await trainTibetan(tibetan), vocabulary: tibetan.vocabulary };
  return trainLanguageModel(
    'dzongkha-prediction',
    { ...SHIPPED, dropout: 0.2, rate: 0.005 },
    { ...shippedLesson(dzongkha), start },
  );
}
