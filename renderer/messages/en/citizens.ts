export const citizens = {
  'citizens.xinIs': 'A citizen',
  'citizens.entropyIs': 'Everything Xin is up against',
  'citizens.onBoard': 'On the board',
  'citizens.setAside': 'Captures set aside',
  'citizens.entropyRenews': 'Entropy starts every round with a full army.',
  'citizens.drawNote': 'The round ends without a winner, and carries over like any other.',

  'life.line': 'Life line',
  'life.ahead': 'still ahead',
  'life.now': 'being played',

  'end.checkmate':
    '{winner, select, xin {Xin checkmated Entropy.} other {Entropy checkmated Xin.}}',
  'end.no-move':
    '{winner, select, xin {Entropy was left with no move, and so lost.} other {Xin was left with no move, and so lost the round.}}',
  'end.dice': 'Every die showed a one, and the round was lost whatever stood on the board.',
  'end.bare-kings': 'Only the two kings were left, so the round was drawn.',
  'end.repetition': 'The same position came up a third time, so the round was drawn.',
  'end.fifty-moves':
    'Fifty moves each passed with no capture or pawn move, so the round was drawn.',
  'end.agreement': 'The players agreed to draw the round.',

  'phase.birth': 'Birth',
  'phase.captures': 'Captures',
  'phase.survivors': 'Survivors',
  'phase.coin': 'Coin',
  'phase.dice': 'Dice',
  'phase.birth.says': 'Xin starts with a king and what is given to each citizen at birth: {army}.',
  'phase.captures.says':
    'From round {round}, Xin gets the pieces Xin captured in the round before.',
  'phase.survivors.says':
    'From round {round}, Xin also keeps the pieces still on the board when a round ends.',
  'phase.grant.says':
    'In round {round}{every, plural, =0 {} one { and every round after} other { and every # rounds after}}, Xin is given {army}.',
  'phase.coin.says':
    'From round {round}, if Xin ended the round before with a queen, a coin is flipped. On tails, {takes, select, all {Xin carries over no queen} other {Xin loses the queens that survived}}.',
  'phase.dice.says':
    'From round {round}, {count, plural, one {a die is} other {# dice are}} rolled before each of Xin’s moves. {count, plural, one {A one} other {All ones}}, 1 chance in {odds, number}, loses the round.',

  'ledger.born': 'Xin is born',
  'ledger.ended': 'Round {round} is over',
  'ledger.title': 'Xin’s army for round {round}',
  'ledger.kept': 'Kept',
  'ledger.captured': 'Captured',
  'ledger.notCarried': 'Not carried over',
  'ledger.lostToCoin': 'Lost to the coin',
  'ledger.army': 'Besides the king',
  'ledger.reserve': 'Of which in reserve',
  'ledger.worth': 'Worth, in pawns',
  'ledger.begin': 'Begin round {round}',
  'ledger.prompt': 'See what Xin has, then begin round {round}.',

  'coin.flip': 'Flip the coin',
  'coin.prompt': 'Xin ended the round with a queen. Flip the coin.',
  'coin.flying': 'The coin is in the air…',
  'coin.heads': 'Heads. The coin takes nothing.',
  'coin.tails':
    'Tails. The coin takes {count, plural, =0 {nothing, as no queen was carried over} one {the queen} other {# queens}}.',

  'dice.roll': 'Roll the dice',
  'dice.auto': 'Roll for me',
  'dice.prompt': '{name} must roll before moving. Tap the dice, or the board.',
  'dice.rolling': 'The dice are rolling…',
  'dice.safe': '{values}: play on.',
  'dice.fatal': '{values}: the round is lost.',

  'summary.xin-won': 'Xin won, in round {round}',
  'summary.out-of-rounds': 'Xin ran out of rounds',
  'summary.prompt': 'This life is over.',
  'summary.wealth': 'Wealth at the start of each round',
  'summary.rules': 'Rules',
  'summary.luck': 'Luck',
  'summary.choices': 'Choices',
  'summary.rulesSay':
    'Xin was born with {born} against Entropy’s {entropy}. In all, the rules gave {granted} and took back {forfeited}.',
  'summary.coinSays':
    '{flips, plural, =0 {No coin was flipped.} one {One flip of the coin took {lost}.} other {# flips of the coin, {tails} of them tails, took {lost}.}}',
  'summary.diceSay':
    '{rolls, plural, =0 {No dice were rolled.} one {One roll} other {# rolls}}{rolls, plural, =0 {} other { of the dice ended {ended, plural, =0 {no round} one {one round} other {# rounds}}.}}',
  'summary.choicesSay':
    'At the board Xin captured {captured}, gained {promoted} by promotion and lost {lost}.',
  'summary.unit': 'Wealth is counted in pawns: knight 3, bishop 3, rook 5, queen 9.',
};
