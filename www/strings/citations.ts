/** The citation of each method, shared by all locales. */
import type { Method } from "#bindings";

const GURAN = "Güran, Bekar & Akyokuş";
const ORASAN = "Orăsan, Pekar & Hasler";

export const CITATIONS: Record<Method, string> = {
  auto: "ozet",
  hybrid: `ozet; ${GURAN}`,
  features: `${GURAN} (I)`,
  "gong-liu": `Gong & Liu; ${GURAN} (II-A)`,
  steinberger: `Steinberger & Ježek; ${GURAN} (II-B)`,
  tf: ORASAN,
  "tf-idf": ORASAN,
  "tf-ridf": ORASAN,
  mi: ORASAN,
  ig: ORASAN,
  lexrank: "Erkan & Radev",
  textrank: "Mihalcea & Tarau",
  luhn: "Luhn",
  sumbasic: "Nenkova & Vanderwende",
  kl: "Haghighi & Vanderwende",
  lead: ORASAN,
  longest: "ozet",
  random: "ozet",
};
