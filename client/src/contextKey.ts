import { commands } from 'vscode';

/** A setter for a key that the manifest's `when` clauses read. It tells the editor only of changes. */
export function contextKey(name: string): (value: boolean) => void {
  let current = false;
  return (value) => {
    if (value !== current) void commands.executeCommand('setContext', `tsheg.${name}`, (current = value));
  };
}
