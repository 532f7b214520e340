import type { Script } from '../../text/script';
import { SCRIPT_PATTERNS, SCRIPTS } from '../../text/scripts';
import type { Block } from './blockText';

const known = new WeakMap<Block, Script[]>();

/** Text with none gets nothing from the editor features, and loads no model. */
export function scriptsOf(block: Block): Script[] {
  const scripts = known.get(block) ?? SCRIPTS.filter((script) => SCRIPT_PATTERNS.get(script)?.test(block.text));
  known.set(block, scripts);
  return scripts;
}
