// Requests to the table's own server.

import { lang, t } from "./dom.js";

export class Refused extends Error {
  constructor(code, message, { scenarios = [], missing = null } = {}) {
    super(message);
    Object.assign(this, { code, scenarios, missing });
  }
}

export function address(path, query = {}) {
  return `/api${path}?${new URLSearchParams({ lang, ...query })}`;
}

export async function call(method, path, { body, query } = {}) {
  const request = { method };
  if (body) {
    request.headers = { "content-type": "application/json" };
    request.body = JSON.stringify(body);
  }
  const response = await fetch(address(path, query), request).catch(() => {
    throw new Refused(
      "offline",
      t("The server does not answer. Fights are saved: start it again."),
    );
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const unexpected = t("The server failed. Nothing was changed.");
  throw new Refused(answer?.code ?? "server", answer?.message ?? unexpected, answer ?? {});
}

let agents;

export async function offeredAgents() {
  return (agents ??= await call("GET", "/agents"));
}
