package calcitesuggest.match;

/** What shows that two values mean one thing, from the simplest explanation to the least sure. */
public enum MatchKind {
    EQUAL,
    /** They differ only in letter case, spaces, accents, punctuation or leading zeros. */
    NORMAL_FORM,
    /** One expression turns the one into the other, as it does with the rest of their columns. */
    EXPRESSION,
    /** Both are names or codes of one country, currency, language, month or US state. */
    KNOWN_NAME,
    /** A model judges them alike enough. */
    LIKENESS
}
