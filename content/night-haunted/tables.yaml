skills:
  caption: The Skills
  head: [Skill, Default Stat, Used for]
  rows:
    - [{ text: Athletics, rule: athletics }, '{DEFAULT_STATS.athletics}', 'Climbing, swimming, flying, dodging']
    - [{ text: Charms, rule: charms }, '{DEFAULT_STATS.charms}', Spells that neither transform nor harm]
    - [{ text: Creatures, rule: creatures }, '{DEFAULT_STATS.creatures}', Knowing and handling animals]
    - [{ text: Courtesy, rule: courtesy }, '{DEFAULT_STATS.courtesy}', The right manners]
    - [{ text: Curses, rule: curses }, '{DEFAULT_STATS.curses}', 'Spells that harm, hinder or humiliate']
    - [{ text: Devices, rule: devices }, '{DEFAULT_STATS.devices}', 'Studying, mending and making objects']
    - [{ text: Divination, rule: divination }, '{DEFAULT_STATS.divination}', 'Seeing past, present and future']
    - [
        { text: Six more, note: Named only },
        Not in our copy,
        'Fighting, Herbology, Potions, Stealth, Transfiguration, Wand-Lore',
      ]

encounterDie:
  caption: The Encounter Die
  head: ['{ENCOUNTER_DIE}', The turn brings]
  rows:
    - ['{ENCOUNTER_FACES.encounter}', An Encounter]
    - ['{ENCOUNTER_FACES.atmosphere}', Atmosphere]
    - ['{ENCOUNTER_FACES.fatigue}', Fatigue]
    - ['{RESPITE_FACES}', Respite]

conditions:
  caption: The conditions
  head: [Condition, What it does]
  rows:
    - [Miserable, Rests do nothing for you until it is treated. Its cause says how.]
    - - Poison
      - >-
        Test Strength against the damage. Fail, and you are Dying and need an antidote. Pass, and you are Miserable
        until you get one.
    - [Blind, 'Every test is a Luck roll. You add your Skill, which a Luck roll usually leaves out.']
    - [Deaf, 'All your rolls are at {+DEAF_PENALTY}, and spoken spells are Deadly.']
    - [Befuddled, Every test is Deadly.]
    - [{ text: Sickened, rule: sickened }, 'Each turn, do nothing or take {SICKENED_DAMAGE} Non-Lethal damage.']

injurySeverities:
  caption: How bad an Injury is
  head: ['{SEVERITY_DIE}', Severity, What follows]
  rows:
    - ['{GRIEVOUS_FACE}', Grievous, You are Dying]
    - ['{SEVERE_FACES}', Severe, It lasts until you are back in town]
    - ['{MINOR_FACE}', Minor, It lasts until after your next Rest]
