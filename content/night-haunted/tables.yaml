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
