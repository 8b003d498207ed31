import { expect, test } from './support/app';

async function copyEarlyGift(window) {
  await window.press('Laboratory');
  await window.press('Scenarios');
  const early = window.page.getByRole('region', { name: 'A Gift at Birth', exact: true });
  await early.getByRole('button', { name: 'Copy and change' }).click();
}

test('a gift is made by touch, priced against a budget, and saved with no borrowed words', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await copyEarlyGift(window);
  await window.press(/^Gift\./);
  await page.getByRole('slider', { name: 'In round' }).fill('5');
  await window.sees('In round 5, Xin is given');
  // These are the rules of A Gift in Midlife, whose odds come ready-made.
  await window.sees(/\d+ more lives in 100 are won/);

  await page.getByRole('switch', { name: 'Set a budget' }).check();
  await window.sees('All spent.');
  await expect(window.button(/^Dice\./)).toBeDisabled();
  await window.press(/^Pawn: more/);
  await window.sees('1 over the budget.');
  await expect(window.button('Name and save')).toBeDisabled();
  await window.press('Undo');
  await window.sees('All spent.');

  await window.press('Name and save');
  await window.press('Save');
  const copy = page.getByRole('region', { name: 'A Gift at Birth, changed' });
  await expect(copy).toContainText('In round 5, Xin is given');
  await expect(copy).not.toContainText('come in round 1');
  await expect(copy).toContainText('Budget: 12 of 12 spent');
  await copy.getByRole('button', { name: 'Edit or rename' }).click();
  await window.sees('All spent.');
});

test('an offer is given every term, saved, and taken in the simulator only if picked', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await copyEarlyGift(window);
  await window.press('Add: Insurance');
  await window.press('Remove this rule');
  await window.press('Add: Study');
  await window.press(/^Later, each round: more/);
  await window.press(/^For how many rounds: more/);
  await window.press(/^Rook: more/);
  await page.getByRole('radio', { name: 'No credit' }).check();
  await page.getByRole('radio', { name: 'Dice' }).check();
  const terms =
    /Pays 6 now \(no credit\) and 1 in each of the next 2 rounds. Gets .*rook.* skill.* dice/;
  await window.sees(terms);
  await window.sees('Xin takes Study in round 2');
  await window.press('Name and save');
  await window.press('Save');
  await expect(page.getByRole('region', { name: /Birth, changed/ })).toContainText(terms);

  await window.open({ screen: 'simulator' });
  await page.getByRole('checkbox', { name: /Birth, changed/ }).check();
  await page.getByLabel('Lives in each').selectOption({ index: 0 });
  await expect(page.getByLabel('Round 2')).toHaveValue('');
  await page.getByLabel('Round 2').selectOption('Study');
  await window.press('Live these lives');
  await window.sees('Xin takes Study in round 2');
});
