package calcitesuggest.grid;

/**
 * How a cell looks, as far as that tells its part in a table.
 *
 * @param height the font's size in points; 0 if unknown
 * @param percent whether a number is shown times 100, with a percent sign
 */
public record Style(
        boolean bold,
        boolean italic,
        boolean underlined,
        int height,
        Alignment alignment,
        int indent,
        boolean percent) {
    public static final Style PLAIN = new Style(false, false, false, 0, Alignment.GENERAL, 0, false);

    /** Where the text stands in its cell. */
    public enum Alignment {
        GENERAL,
        LEFT,
        CENTER,
        RIGHT
    }
}
