package calcitesuggest.layout;

import java.util.List;
import java.util.OptionalInt;

/**
 * Tells a table from the title above it and the notes below it, in a text file or on a sheet. It sees only the two
 * ends, so that a file of any length can be streamed.
 */
public interface LayoutFinder {
    /** Where the header is among the first lines. All before it is title. */
    Header findHeader(List<Line> top);

    /** The position among the first lines at which the first table has ended, if another is seen to follow it. */
    default OptionalInt findEnd(List<Line> top) {
        return OptionalInt.empty();
    }

    /**
     * How many of the last lines are notes.
     *
     * @param data the first lines of data
     * @param bottom the blank and nearly blank lines with which the source ends
     */
    int countNotes(List<Line> data, List<Line> bottom);
}
