import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { check } from './check.ts';
import { generate } from './generate.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import { sim } from './sim.ts';
import { print } from './print.ts';

interface Subcommand {
  usage: string;
  summary: string;
  /** Throws an Error whose message is fit to show the user. */
  run: (args: string[]) => Promise<void>;
}

const SUBCOMMANDS = new Map<string, Subcommand>([
  [
    'sim',
    {
      usage:
        'sim [--game ID] [--seed N] [--runs K] [--minutes M] [--level N] [--skill expert|casual] [--day YYYY-MM-DD] [--maze FILE|- [--grid N] [--legend LEGEND]] [--json]',
      summary:
        'Lets the autopilot play K games from seed N, with no browser, for at most M game minutes each.',
      run: sim,
    },
  ],
  [
    'check',
    {
      usage: 'check FILE|- [--grid N] [--legend "1=wall,2=dot"] [--json]',
      summary:
        'Reads maze N of FILE, or of stdin for -, draws it with its legend, and says whether it can be played.',
      run: check,
    },
  ],
  [
    'generate',
    {
      usage: 'generate [--seed N] [--size 15x15|28x31] [--json]',
      summary: 'Prints a generated maze, in a form that check reads.',
      run: generate,
    },
  ],
]);

/** The bundled command is in dist-cli/, beside the site. */
const SITE_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));

const SERVE_HELP = {
  usage: '[--port N] [--host]',
  summary: `Serves the game on port ${DEFAULT_PORT}, to this computer only unless --host is given.`,
};

const ABOUT_HELP = {
  usage: '[COMMAND] --help | --version',
  summary: 'Prints how to use one command or all, or the version.',
};

export async function runCommand(args: string[]): Promise<void> {
  const [name, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) {
    print(help(name));
  } else if (args.includes('--version') || args.includes('-v')) {
    print(version);
  } else if (name === undefined || name.startsWith('-')) {
    await serve(args, SITE_FOLDER);
  } else {
    const subcommand = SUBCOMMANDS.get(name);
    if (!subcommand) throw new Error(`Unknown command "${name}". See pocket-pac --help.`);
    await subcommand.run(rest);
  }
}

/** For the subcommand named, or else for all. */
function help(name = ''): string {
  const subcommand = SUBCOMMANDS.get(name);
  return (subcommand ? [subcommand] : [SERVE_HELP, ...SUBCOMMANDS.values(), ABOUT_HELP])
    .map(({ usage, summary }) => `pocket-pac ${usage}\n    ${summary}`)
    .join('\n\n');
}
