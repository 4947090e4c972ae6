package calcitesuggest.table;

/** A left and a right column that a join holds equal, once both are in the given form. */
public record KeyPair(int left, int right, KeyForm form) {}
