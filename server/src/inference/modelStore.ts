import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, TshegError } from '../errors';
import { readCard, readFolder, WORDS_ROLE, type Card, type ModelFolder } from './modelFolder';
import type { Runtime } from './runtime';

export interface ModelOptions {
  /** Holds the shipped models. */
  modelsDirectory: string;
  /** A model's folder, to use in place of the shipped one of the same language and role. */
  model?: string;
  runtime: Runtime;
  /** Told once of a language whose model was left out of the build. Without this, a text that needs one fails. */
  onAbsent?: (message: string, code: string) => void;
}

/** One language's models. */
export interface Models {
  /**
   * Checks a model's folder and hands it to `load`. Any failure becomes one line that names the folder.
   * A model that a build may leave out has a `standIn`.
   */
  open<Model>(role: string, load: (folder: ModelFolder) => Model | Promise<Model>, standIn?: Model): Promise<Model>;
}

interface Named {
  code: string;
  name: string;
}

export function folderName({ name }: Named, role = WORDS_ROLE): string {
  return role === WORDS_ROLE ? name.toLowerCase() : `${name.toLowerCase()}-${role}`;
}

async function naming<Result>(directory: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/gu, ' ');
    throw new TshegError(`Cannot load the model in ${directory}: ${cause}`, { cause: error });
  }
}

/** Finds each model's folder: the user's own where its card fits, and otherwise the shipped one. */
export class ModelStore {
  private readonly absent = new Set<Named>();
  private card?: Promise<Card>;
  private folder?: Promise<ModelFolder>;

  constructor(
    private readonly options: ModelOptions,
    private readonly languages: readonly Named[],
  ) {}

  /** The card of the user's own model. It is read apart, so that a damaged model troubles only its own language. */
  private ownCard(model: string): Promise<Card> {
    return (this.card ??= naming(model, async () => {
      const card = await readCard(model);
      if (this.languages.some(({ code }) => code === card.language)) return card;
      throw new Error(`it is for the language "${card.language}", which this release does not have`);
    }));
  }

  private async ownFolder(model: string): Promise<ModelFolder> {
    const card = await this.ownCard(model);
    return (this.folder ??= naming(model, () => readFolder(model, card, this.options.runtime)));
  }

  async checkOwn(): Promise<void> {
    if (this.options.model !== undefined) await this.ownFolder(this.options.model);
  }

  of(language: Named): Models {
    const { model, modelsDirectory, runtime, onAbsent } = this.options;
    return {
      open: async (role, load, standIn) => {
        const fits = (card: Card): boolean => card.language === language.code && card.role === role;
        if (model !== undefined && fits(await this.ownCard(model))) {
          const folder = await this.ownFolder(model);
          return naming(model, async () => load(folder));
        }
        const directory = join(modelsDirectory, folderName(language, role));
        if (standIn && onAbsent && !existsSync(directory)) {
          const message = `This build has no ${language.name} model in ${directory}, so it finds no words in that text.`;
          if (!this.absent.has(language)) onAbsent(message, language.code);
          this.absent.add(language);
          return standIn;
        }
        return naming(directory, async () => {
          const card = await readCard(directory);
          if (!fits(card)) throw new Error(`it is the ${card.role} model of the language "${card.language}"`);
          return load(await readFolder(directory, card, runtime));
        });
      },
    };
  }
}
