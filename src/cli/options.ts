import { isIP } from 'node:net';
import { parseArgs } from 'node:util';

const OPTIONS = {
  port: { type: 'string', default: '4321' },
  host: { type: 'string', default: '127.0.0.1' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const HIGHEST_PORT = 65_535;

export const HELP = `Usage: arithmancy [--port N] [--host H]
       arithmancy odds "<roll>"

Serves the Arithmancy rules reference from this computer. It needs no internet.

  --port N    The port to listen on (default ${OPTIONS.port.default}; 0 picks a free one)
  --host H    The address to listen on (default ${OPTIONS.host.default}, this computer only;
              0.0.0.0 lets others on your network in)
  -h, --help  Show this help

“odds” prints the exact odds of a roll, such as "4d6kh3 >= 15". Quote the roll,
since a shell has its own uses for > < * and !.`;

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly help: boolean;
}

/** Throws a sentence that names the bad flag or value. */
export function readOptions(args: string[]): Options {
  const { port, host, help } = parseArgs({ args, options: OPTIONS }).values;
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
    throw new RangeError(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not “${port}”.`);
  }
  // Node would take an empty host to mean every network.
  if (!isIP(host) && !/^[a-z\d][\w.-]*$/i.test(host)) {
    throw new RangeError(`--host takes a name or an IP address, such as localhost or 0.0.0.0, not “${host}”.`);
  }
  return { port: Number(port), host, help };
}

/** Why the server could not listen, and what to do about it. */
export function whyNotListening({ code, message }: NodeJS.ErrnoException, { port, host }: Options): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or use --port 0 for any free one.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `“${host}” is not an address of this computer. Leave --host out, or use 0.0.0.0 for every network.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${message}`;
  }
}
