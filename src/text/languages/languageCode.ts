/** The ISO 639 code in a tag such as `pt-BR`, `DE` or `deu`. */
export function languageCode(tag: string): string {
  return new Intl.Locale(tag.split(/[-_]/)[0]).language ?? '';
}
