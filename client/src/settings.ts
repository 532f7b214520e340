import { ConfigurationTarget, workspace, type Disposable } from 'vscode';

type Switch = 'highlightWords' | 'markUnsure' | 'wordSelection' | 'suggestWords';

export function isOn(name: Switch): boolean {
  return workspace.getConfiguration('tsheg').get(name) === true;
}

/** Writes where the value in force comes from, so that a workspace's own value cannot mask the change. */
export async function toggle(name: Switch): Promise<void> {
  const settings = workspace.getConfiguration('tsheg');
  const inWorkspace = settings.inspect(name)?.workspaceValue !== undefined;
  await settings.update(name, !isOn(name), inWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global);
}

export function onDidChangeSettings(names: string[], listener: () => void): Disposable {
  return workspace.onDidChangeConfiguration((event) => {
    if (names.some((name) => event.affectsConfiguration(`tsheg.${name}`))) listener();
  });
}
