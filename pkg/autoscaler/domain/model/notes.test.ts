import stored from '../../../../tests/fixtures/notes-with-an-end.json';
import { readHoldNote, readPauseNote, readTemporaryNote, writeNote } from './notes';

it('reads notes of format 1, and takes nonsense for none', () => {
  const pause = { by: 'admin', at: '2026-01-01T00:00:00Z', reason: 'why', replicas: 2, rollouts: ['md'] };

  expect(readPauseNote({ 'autoscaler-ui/pause': JSON.stringify({ v: 1, ...pause }) })).toEqual(pause);
  expect(
    ['{', JSON.stringify({ v: 2, ...pause }), '{"v":1,"by":"x","at":"never"}'].map((text) =>
      readPauseNote({ 'autoscaler-ui/pause': text }),
    ),
  ).toEqual([null, null, null]);
  expect(readHoldNote({ 'autoscaler-ui/hold': '{"v":1,"min":-1,"max":2,"heldAt":1}' })).toBeNull();
});

it('loses nothing of the notes with an end, as 136d362 wrote them', () => {
  expect([readPauseNote, readHoldNote, readTemporaryNote].map((read) => writeNote(read(stored)))).toEqual(Object.values(stored));
});
