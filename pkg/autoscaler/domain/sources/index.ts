import type { Facts } from '../model/facts';
import { clusterApi } from './clusterApi';
import { rancherManaged } from './rancherManaged';
import { reported } from './reported';
import { selfInstalled } from './selfInstalled';
import type { Source } from './source';

/** The first that applies serves the cluster. */
const SOURCES = [clusterApi, selfInstalled, rancherManaged, reported];

export const sourceOf = (facts: Facts): Source => SOURCES.find((source) => source.applies(facts)) ?? reported;
