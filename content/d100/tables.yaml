attributes:
  caption: What each Attribute tests
  head: [Attribute, Tests]
  rows:
    - [Body, Endurance and fortitude]
    - [Agility, Dexterity and reflexes]
    - [Strength, Physical power and brawn]
    - [Intelligence, 'Mental power, and learning spells']
    - [Willpower, Focus and composure]
    - [Charisma, Charm and manipulation]
