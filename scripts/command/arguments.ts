import { parseArgs } from 'node:util';
import { quote } from '../../src/party/file/problems.ts';
import { UserError } from '../user-error.ts';
import { helpFor } from './help.ts';
import { unknownWord } from './unknown-word.ts';
import { COMMANDS, exampleOf, OPTIONS, type CommandName, type OptionName } from './usage.ts';

export interface Call {
  command: CommandName;
  /** The FILE or the PARTY. */
  subject?: string;
  options: Partial<Record<OptionName, string[]>>;
}

type Request =
  { wants: 'help'; command?: CommandName } | { wants: 'version' } | ({ wants: 'work' } & Call);

const GRAMMAR = {
  ...Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, { type: 'string' } as const])),
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export function parseArguments(args: string[]): Request {
  const parsed = parseArgs({ args, options: GRAMMAR, strict: false, tokens: true });
  const flags = parsed.tokens.filter((token) => token.kind === 'option');
  const [word, subject, extra] = parsed.positionals;
  if (word === 'help') return { wants: 'help', command: subject ? commandOf(subject) : undefined };
  if (parsed.values.help) return { wants: 'help', command: word ? commandOf(word) : undefined };
  if (parsed.values.version) return { wants: 'version' };
  if (word === undefined) {
    const stray = flags.find(({ name }) => !Object.hasOwn(OPTIONS, name));
    if (stray) throw unknownWord('option', stray.rawName, ['--help', '--version']);
    throw new UserError(helpFor());
  }

  const command = commandOf(word);
  const options: Call['options'] = {};
  for (const { rawName, value, inlineValue } of flags) {
    const name = optionOf(command, rawName, args);
    const values = 'many' in OPTIONS[name] ? value?.split(',').filter((it) => it.trim()) : [value];
    if (!value || !values?.length || (!inlineValue && /^-\D/.test(value))) {
      throw new UserError(`--${name} needs a value: --${name} ${OPTIONS[name].value}.`);
    }
    if (options[name] && !('many' in OPTIONS[name])) {
      throw new UserError(`--${name} is given twice. Give it once.`);
    }
    options[name] = [...(options[name] ?? []), ...(values as string[])];
  }
  if (extra !== undefined) {
    throw new UserError(
      `${quote(extra)} is one word too many. Put quotes around a name with spaces, and commas in a list. For example: ${exampleOf(command)}`,
    );
  }
  return { wants: 'work', command, subject, options };
}

function commandOf(word: string): CommandName {
  if (Object.hasOwn(COMMANDS, word)) return word as CommandName;
  throw unknownWord('command', word, Object.keys(COMMANDS));
}

function optionOf(command: CommandName, flag: string, args: string[]): OptionName {
  const { options } = COMMANDS[command];
  const name = options.find((option) => flag === `--${option}`);
  if (name) return name;
  if (Object.hasOwn(OPTIONS, flag.slice(2))) {
    throw new UserError(`${command} takes no ${flag}. For example: ${exampleOf(command)}`);
  }
  // `-out` is read as `-o -u -t`, and the suggestion needs the whole word.
  const typed = flag.startsWith('--') ? flag : (args.find((arg) => arg.startsWith(flag)) ?? flag);
  throw unknownWord('option', typed, [...options.map((option) => `--${option}`), '--help']);
}

export function missing(what: string, command: CommandName): UserError {
  return new UserError(`${command} needs ${what}. For example: ${exampleOf(command)}`);
}
