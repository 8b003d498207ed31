/** The texts of the built-in scenarios, word for word as the engine has them. */
export const builtIn = {
  'builtIn.american': 'American Economic Life',
  'builtIn.inheritance': 'Inheritance',
  'builtIn.dividend': "Citizen's dividend",
  'builtIn.healthcare': 'Healthcare',
  'builtIn.bonusQueen': 'Bonus queen',
  'builtIn.wealthy': 'Born Wealthy',
};
