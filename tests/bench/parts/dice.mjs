import { run } from '../build/work.mjs';
import { ms, table, times, verdict } from '../report.mjs';
import { medians } from '../samples.mjs';

/** Icepool 2.2.2's first call in a new process, in milliseconds, on a 2-core Cortex-A78. It is not run here. */
const ICEPOOL = {
  '100d6': 91,
  '20d100': 519,
  '100d100': 14_375,
  '12d6!': 60,
  '30d20kh10': 43,
  '20d100kh10': 732,
  '10d10!!kh5': 131,
};
const LEAST = { each: 2, overall: 10 };

/** Neither the algorithms nor the cost estimates were tuned to these. */
const OTHERS = [
  '60d12',
  '25d8ro<=2',
  '18d12!',
  '24d12kl9',
  '14d8!!kh6',
  '45d30dl3',
  '80d10cs>=8',
  '15d20+15d12-10d8',
  '12d10kh4 > 9d8!',
  '(8d12*3d6)/2d4',
];

const REFUSED = ['99999d99999', 'd1!', '100d1000!', '100d100*100d100', '300d50!!kh150'];
const REFUSAL_MS = 50;

const FIRST_CALL = `import { odds } from 'arithmancy/dice';
const start = performance.now();
let refused = 0;
try { odds(process.argv[1]); } catch { refused = 1; }
console.log(JSON.stringify({ time: performance.now() - start, refused }));`;

export async function dice({ sites: [{ folder }], runs }) {
  await run('npm', ['run', 'build:library'], folder);
  const firstCall = async (roll) =>
    JSON.parse(await run(process.execPath, ['--input-type=module', '-e', FIRST_CALL, roll], folder));
  async function timesOf(rolls, refused) {
    const taken = await medians(rolls, runs, firstCall);
    const wrong = rolls.find((_, at) => Boolean(taken[at].refused) !== refused);
    if (wrong) throw new Error(`${wrong} was ${refused ? 'not ' : ''}refused.`);
    return rolls.map((roll, at) => ({ name: `\`${roll}\``, time: taken[at].time, theirs: ICEPOOL[roll] }));
  }

  const known = (await timesOf(Object.keys(ICEPOOL), false)).map((each) => ({
    ...each,
    lead: each.theirs / each.time,
  }));
  const overall = known.reduce((product, { lead }) => product * lead, 1) ** (1 / known.length);
  const [others, refusals] = [await timesOf(OTHERS, false), await timesOf(REFUSED, true)];
  return [
    '### Any dice',
    table(
      ['Roll', 'First call', 'Icepool', 'Icepool ÷ ours', 'Result'],
      [
        ...known.map(({ name, time, theirs, lead }) => [
          name,
          ms(time),
          ms(theirs),
          times(lead),
          verdict(lead >= LEAST.each),
        ]),
        ['Geometric mean', '', '', times(overall), verdict(overall >= LEAST.overall)],
      ],
    ),
    table(
      ['Roll not tuned to', 'First call'],
      others.map(({ name, time }) => [name, ms(time)]),
    ),
    table(
      ['Refused', 'First call', `Under ${REFUSAL_MS} ms`],
      refusals.map(({ name, time }) => [name, ms(time), verdict(time < REFUSAL_MS)]),
    ),
  ];
}
