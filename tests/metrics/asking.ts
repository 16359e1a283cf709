import { toRequestError } from '../../pkg/autoscaler/rancher/api/problem';

/** Asks a Prometheus as the extension does, and adds each exchange to `log`. */
export const askerOf = ({ url }, log = []) => async({ path, parameters = {} }) => {
  const response = await fetch(`${ url }/api/v1/${ path }?${ new URLSearchParams(parameters) }`);
  const body = await response.json();

  if (!response.ok) {
    throw toRequestError({ ...body, _status: response.status });
  }
  log.push({ path, parameters, body });

  return body.data;
};
