import { pick } from '../../../calculator/inputs/fields.ts';
import { slug } from '../../../calculator/inputs/spelling.ts';
import { everyMember, type PartyRules, type Pick, type Seat } from '../../../party/declaration.ts';
import { itemsOf, nameOf, valuesOf, type Item, type Party } from '../../../party/items.ts';
import { D100_CHARACTER, JOB, SKILL } from './kinds.ts';
import { sample } from './sample.ts';

const JOB_FIELDS = ['score', 'need', 'rolls', 'made', 'gathered'] as const;

/** A character's Skills, each putting its rating in one field. The table names them, so they match by name. */
function skillsInto(field: string): (character: Item, party: Party) => Pick[] {
  return (character, party) =>
    itemsOf(party, 'skill', character).map((item, at, all) => {
      const [key, { rating }] = [slug(nameOf(item)), valuesOf(SKILL, item)];
      const repeated = all.slice(0, at).some((other) => slug(nameOf(other)) === key);
      return {
        key: repeated ? item.id : `skill:${key}`,
        label: nameOf(item),
        figure: `${rating}`,
        group: 'Skills',
        item,
        fill: () => ({ set: { [field]: rating } }),
      };
    });
}

const worker: Seat = {
  picks: (character, party) => [
    ...itemsOf(party, 'job', character).map((item): Pick => {
      const job = valuesOf(JOB, item);
      const fill: Pick['fill'] = () => ({ set: pick(job, ...JOB_FIELDS) });
      return { key: item.id, label: nameOf(item), figure: JOB.describe(job, []), group: 'Long jobs', item, fill };
    }),
    ...skillsInto('score')(character, party).map((skill) => ({
      ...skill,
      key: `start:${skill.key}`,
      group: 'Start a long job with',
      local: true,
    })),
  ],
  after(_, { after, roll }, picked) {
    const set = pick(after, ...JOB_FIELDS);
    if (picked?.item?.kind === 'job') return { item: picked.item, set };
    // The first roll makes it a job of theirs, so that turning to someone else loses nothing.
    return roll && picked && { add: 'job', set: { ...set, name: picked.label } };
  },
};

export default {
  kinds: { character: D100_CHARACTER, skill: SKILL, job: JOB },
  uses: {
    check: { seats: [{ picks: skillsInto('rating') }], onScreen: true },
    extended: { seats: [worker], onScreen: true },
    opposed: {
      seats: [
        { label: 'Aggressor', picks: skillsInto('aggressor') },
        { label: 'Defender', picks: skillsInto('defender') },
      ],
    },
    party: everyMember({ picks: skillsInto('score') }),
    character: { seats: [{ fill: (character) => ({ set: valuesOf(D100_CHARACTER, character) }) }] },
  },
  sample,
} satisfies PartyRules;
