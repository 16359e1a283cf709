import fc from 'fast-check';
import { codes, SEEDED } from '../../../../tests/support/builders';
import { openDialog, openForm } from '../../../../tests/support/editors';
import { attachEnglish } from '../../../../tests/support/english';
import { warningTexts } from '../../live/wording';
import { toggleEdit } from './draft';
import { canHold, needsReleaseChoice, RELEASE } from './hold';
import { errorsOf, warningsOf } from './review';

beforeAll(attachEnglish);

const WORKERS = { name: 'workers', workerRole: true, quantity: 3, autoscalingMinSize: 1, autoscalingMaxSize: 6, drainBeforeDelete: true };
const term = (day, reason) => ({ by: 'admin', at: '2026-01-01T00:00:00Z', until: `2026-02-0${ day }T12:00:00Z`, reason });

/** The pool after someone has made these changes and saved. */
function savedWith(pool, ...changes) {
  const dialog = openDialog([pool]);

  changes.forEach(dialog.type);

  return dialog.save();
}

describe.each([['dialog', openDialog], ['form', openForm]])('in the %s', (_name, open) => {
  it.each([
    ['a setting', [{ unneededTime: '20m' }], [{ unneededTime: '45m' }], /changed “.*” to 45m since you began. Saving makes it 20m/],
    ['an end', [{ max: '9', term: term(1, 'Mine') }], [{ max: '9', term: term(2, 'Sale') }], /temporary until Feb 2.*“Sale”/],
    ['new bounds, when turning off', [{ enabled: false }], [{ max: '20' }], /maximum to 20 since you began. Saving removes it/],
    ['a hold, when turning off', [{ enabled: false }], [{ hold: 'hold' }], /held it, to go back to 1–6/],
  ])('announces that it overwrites %s', (_case, mine, theirs, text) => {
    const editor = open([WORKERS]);

    mine.forEach(editor.type);
    editor.receive(savedWith(WORKERS, ...theirs));
    // Typing on is not having seen it.
    mine.forEach(editor.type);
    expect(warningTexts([editor.review()]).join()).toMatch(text);
  });

  it.each([
    ['a setting', { unneededTime: '20m' }, { enabled: false }, 'turned-off'],
    ['an end', { max: '20', term: term(1) }, { hold: 'hold' }, 'end-dropped'],
  ])('says that %s of its own is not saved', (_case, mine, theirs, code) => {
    const editor = open([WORKERS]);

    editor.type(mine);
    expect(codes(warningsOf(editor.review()))).not.toContain(code);
    editor.receive(savedWith(WORKERS, theirs));
    expect(codes(warningsOf(editor.review()))).toContain(code);
  });

  it.each([
    ['max', '9', '12', '6', 'bound-moved'],
    ['count', '4', '5', '3', 'count-moved'],
  ])('keeps a %s that is typed back to what it was, after someone else has changed it', (field, first, theirs, last, code) => {
    const editor = open([WORKERS]);
    const stored = savedWith(WORKERS, { [field]: theirs });

    editor.type({ [field]: first });
    editor.receive(stored);
    editor.type({ [field]: last });
    editor.receive(stored);
    expect([editor.review().values[field], codes(warningsOf(editor.review()))]).toEqual([last, [code]]);
  });
});

it('releases to the bounds that it shows, and says that they have changed', () => {
  const held = savedWith(WORKERS, { hold: 'hold' });
  const dialog = openDialog([held]);

  dialog.type(RELEASE);
  dialog.receive(savedWith(savedWith(held, RELEASE, { min: '2', max: '8' }), { hold: 'hold' }));
  expect(codes(warningsOf(dialog.review()))).toEqual(['hold-moved']);
  expect(dialog.save()).toEqual({ ...WORKERS, autoscalingMinSize: 2, autoscalingMaxSize: 8 });
});

it('lets Restore replace a bound that was typed before it', () => {
  const temporary = savedWith(WORKERS, { max: '9', term: term(1) });

  expect(savedWith(temporary, { max: '12' }, { temporary: 'restore', term: undefined })).toEqual(WORKERS);
});

describe('two editors, in any order', () => {
  const entering = (field, ...values) => fc.constantFrom(...values).map((value) => () => ({ [field]: value }));
  const steps = [
    entering('min', '1', '2', '3'),
    entering('max', '4', '6', '9'),
    entering('count', '3', '4'),
    entering('drains', true, false),
    entering('cpu', '2', '4', ''),
    entering('memory', '4Gi', '8Gi', ''),
    entering('disk', '20Gi', '40Gi'),
    entering('labels', 'a=b', 'c=d'),
    entering('taints', 'a:NoSchedule', ''),
    fc.constantFrom('1', '2').map((gpuCount) => () => ({ gpuCount, gpuType: `vendor-${ gpuCount }.com/gpu` })),
    entering('threshold', '0.3', '0.7'),
    ...['unneededTime', 'unreadyTime', 'provisionTime'].map((field) => entering(field, '20m', '45m', '')),
    fc.tuple(fc.constantFrom(1, 2), fc.constantFrom('Sale', 'Test')).map(([day, reason]) => () => ({ max: '9', term: term(day, reason) })),
    fc.constantFrom('restore', 'keep').map((temporary) => () => ({ temporary, term: undefined })),
    fc.boolean().map((enabled) => ({ pool, values }) => toggleEdit(pool, values, enabled)),
  ];
  const holding = fc.constant(({ pool }) => (canHold(pool) ? { hold: 'hold' } : RELEASE));
  const mine = fc.oneof(...steps).map((step) => ({ isMine: true, step }));
  const theirs = fc.oneof(...steps, holding, holding).map((step) => ({ isMine: false, step }));
  const interleavings = fc.array(fc.oneof(mine, theirs), { minLength: 2, maxLength: 12, size: 'max' });
  const flat = ({ machineDeploymentAnnotations, ...fields }) => ({ ...fields, ...machineDeploymentAnnotations });
  const isSavable = (review) => !errorsOf(review).length && !needsReleaseChoice(review.pool, review.edit);

  it.each([['dialog', openDialog], ['form', openForm]])('lose nothing unannounced in the %s', (_name, open) => {
    let overwritten = 0;

    fc.assert(fc.property(interleavings, (turns) => {
      const editor = open([WORKERS]);
      let [stored, began] = [WORKERS, WORKERS];

      for (const { isMine, step } of turns) {
        const other = openDialog([stored]);
        const actor = isMine ? editor : other;

        actor.type(step(actor.review()));
        if (!isMine && isSavable(other.review())) {
          stored = other.save();
          began = editor.review().touched ? began : stored;
          editor.receive(stored);
        }
      }
      const review = editor.review();
      const [before, now, after] = [began, stored, editor.save()].map(flat);
      const keys = Object.keys({ ...before, ...now, ...after }).filter((key) => key !== 'quantity');
      const lost = isSavable(review) ? keys.filter((key) => now[key] !== before[key] && after[key] !== now[key]) : [];
      const announced = warningsOf(review).filter(({ code }) => code.endsWith('-moved') && code !== 'count-moved');

      overwritten += lost.length;
      expect(announced).toHaveLength(lost.length);
      expect(after.quantity !== now.quantity && isSavable(review)).toBe(review.effects.some(({ values }) => values?.count > 0));
    }), { ...SEEDED, numRuns: 600 });
    expect(overwritten).toBeGreaterThan(50);
  });
});
