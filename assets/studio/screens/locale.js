// The reader's language and country, which choose the paper and how dates are written.

/** A system with no language set gives "C", which is not one. */
export function readersLocale() {
  try {
    return new Intl.Locale(navigator.language);
  } catch {
    return new Intl.Locale("en");
  }
}
