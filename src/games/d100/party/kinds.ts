import { integer, text } from '../../../calculator/inputs/fields.ts';
import { count } from '../../../dice/format.ts';
import { inEnglishLine } from '../../../party/direction.ts';
import { kind, nameOf, PARTY_LIMIT, valuesOf } from '../../../party/items.ts';
import builder from '../calculators/character.ts';
import extended from '../calculators/extended.ts';
import { RATING } from '../parts/check.ts';
import { ATTRIBUTES } from '../rules/attributes.ts';

const NAME = text('Name', 40);
const SKILLS_SHOWN = 2;

export const SKILL = kind({
  noun: 'Skill',
  heading: 'Skills',
  limit: 40,
  owned: true,
  shared: true,
  fields: { name: { ...NAME, label: 'Skill' }, rating: RATING },
  describe: ({ rating }) => `${rating}`,
});

const { score, need, rolls, made, gathered } = extended.fields;

export const JOB = kind({
  noun: 'long job',
  heading: 'Long jobs',
  limit: 12,
  owned: true,
  fields: {
    name: { ...NAME, label: 'Job' },
    score,
    need,
    rolls,
    made: integer(made.label, made.min, made.max, made.default),
    gathered: integer(gathered.label, gathered.min, gathered.max, gathered.default),
  },
  describe(job) {
    if (job.gathered >= job.need) return 'finished';
    if (job.made >= job.rolls) return 'out of time';
    return `${job.gathered} of ${job.need}, ${count(job.rolls - job.made, 'roll')} left`;
  },
});

export const D100_CHARACTER = kind({
  noun: 'character',
  heading: 'Characters',
  limit: PARTY_LIMIT,
  fields: { name: NAME, ...Object.fromEntries(ATTRIBUTES.map((name) => [name, builder.fields[name]])) },
  describe(_, owned) {
    const jobs = owned.filter((item) => item.kind === 'job');
    if (jobs.length > 0)
      return jobs.map((job) => `${inEnglishLine(nameOf(job))}: ${JOB.describe(valuesOf(JOB, job), [])}`).join(' · ');
    const skills = owned
      .slice(0, SKILLS_SHOWN)
      .map((skill) => `${inEnglishLine(nameOf(skill))} ${skill.entries.rating ?? RATING.default}`);
    return skills.join(' · ') || 'No Skills yet';
  },
  builder: { calculator: 'character', label: 'Build one', read: (values) => values },
});
