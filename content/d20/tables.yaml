magicalSkills:
  caption: The magical skills
  head: [Skill, Its magic]
  rows:
    - [Counter-Jinx, 'Guards against other magic, or destroys it']
    - [Charms, Makes people and things act against their nature]
    - [Conjuration, 'Brings energy, objects or animals out of nothing']
    - [Divination, Seeks understanding and information]
    - [Glamour, Plays on the imagination and the senses]
    - [Hexes & Curses, Deals out pain and ruin]
    - [Healing, 'Mends bodies, and minds too']
    - [Potions, Gives a magical effect material form]
    - [Summoning, Governs movement and motion]
    - [Transfiguration, 'Changes, enhances or alters a thing']
    - [Warding, 'Encloses a place, to guard, trap or harm']
    - [Weather Witching, 'Sways wind and weather, and takes great skill']

likenesses:
  caption: The book’s examples of similarities
  head: [Change, Bonus]
  rows:
    - [Guinea pig to guinea fowl, '{+SIMILARITY.low}']
    - [Butter to cheese, '{+SIMILARITY.low}']
    - [{ text: Beetle to button, note: 'Alike in name, size, appearance' }, '{+WORKED.three-likenesses}']

fatigueSteps:
  caption: The steps of fatigue
  head: [Step, Penalty, Movement]
  rows:
    - [Winded, '{+FATIGUE_PENALTIES.winded}', No moving all out or charging]
    - [Fatigued, '{+FATIGUE_PENALTIES.fatigued}', No moving all out or charging]
    - [Exhausted, '{+FATIGUE_PENALTIES.exhausted}', 'Half speed, and near collapse']
    - [Unconscious, —, Out cold]

spellEntry:
  caption: The lines of a spell’s entry
  head: [Line, What it tells you]
  rows:
    - [Spell Name, What the spell is commonly called]
    - [Activation Word, 'What you say: its verbal component']
    - [{ text: Skill Used, rule: magical-skills }, Which magical skill you roll]
    - [{ text: Casting DC, rule: difficulty-class }, The total you must reach]
    - [Casting Time, 'A Standard Action, if the line is left out']
    - [{ text: Critical Modifier, rule: critical-modifier }, How much it widens the critical failure range]
    - [Saving Throw, The save that negates or lessens it]
    - [Area, The space it affects]
    - [Range, How far it reaches]
    - [Target, 'Who, what or how many it affects, if it has no Area']
    - [Duration, { text: 'How long it lasts, which may be Concentration', rule: concentration }]
    - [Description, 'What it does, special effects included']
    - [Components, 'What you need: a wand as a rule, and sometimes more']
