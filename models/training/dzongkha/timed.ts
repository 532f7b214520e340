// The code that the experiment times.
export { dzongkha } from '../../../server/src/languages/dzongkha';
export { intlSegmenter, longestMatch } from '../tagging/baselines';
export { segmenterFor } from '../tagging/measure';
