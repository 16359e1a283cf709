// Words for what more than one view says.
import type { Message } from '../domain/message';
import type { Problem } from '../domain/reading';
import type { Outcome } from '../rancher/commit';
import { t } from '../rancher/host';

export const say = (section: string, { code, values }: Message): string => t(`${ section }.${ code }`, values);

export const problemText = ({ kind, detail }: Problem): string => t(`problem.${ kind }`, { detail });

export const outcomeText = ({ result, problem }: Outcome): string =>
  t(`outcome.${ result }`, { problem: problem ? problemText(problem) : '' });
