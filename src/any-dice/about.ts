export const ABOUT = {
  title: 'Any dice',
  summary: 'The exact odds of any roll, in the notation that you already type.',
  aliases: ['AnyDice', 'dice notation'],
};
