import { exampleName, validateTemplate } from './naming';

describe('naming templates', () => {
  const naming = { template: '', variables: { '.cluster.name': 'shop' } };

  it.each([
    ['{{.cluster.name}}.eu-{{ .random }}', undefined],
    ['web-{{.random}}', 'no-random'],
    ['{{ .machineSet.name }}-{{ .random }}', 'unknown-variable'],
    ['{{ .random }}-{{ .cluster.name', 'unclosed'],
    ['Web_{{ .random }}', 'not-dns'],
    ['{{ .random }}-', 'not-dns'],
    [`${ 'a'.repeat(250) }{{ .random }}`, 'too-long'],
  ])('%s gives %s', (template, code) => expect(validateTemplate(naming, template)?.code).toBe(code));

  it('shortens at 63', () => {
    expect(exampleName(naming, `${ 'a'.repeat(70) }-{{ .random }}`)).toEqual({ name: `${ 'a'.repeat(58) }xxxxx`, shortened: true });
  });
});
