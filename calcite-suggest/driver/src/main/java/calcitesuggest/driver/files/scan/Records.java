package calcitesuggest.driver.files.scan;

import calcitesuggest.layout.Line;
import calcitesuggest.typing.TableTyper;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cursor over the records of a text file or the rows of a sheet. Looking at one costs no allocation. */
public interface Records extends AutoCloseable {
    /** Moves to the next record, if there is one. */
    boolean next();

    /** The line or row at which the record starts, from 1. */
    long number();

    /** How many of its cells are not blank. */
    int filled();

    /** How many cells it has up to the last that is not blank. */
    int extent();

    /** How many cells it has, blank ones too. */
    int size();

    /** How many lines of its file it takes. */
    int lines();

    default boolean startsWithDigit() {
        return Character.isDigit((firstCell() + " ").charAt(0));
    }

    /** Whether they are text, and so many that it pays to count their categories now. */
    default boolean isCostlyToReread() {
        return false;
    }

    String firstCell();

    boolean startsWith(String firstCell);

    /** A copy of its cells: text, values that came typed, or null. */
    @Nullable
    Object[] cells();

    default KeptRow kept() {
        return new KeptRow.Whole(cells());
    }

    default void addTo(TableTyper typer) {
        typer.add(cells());
    }

    default Line line() {
        return new Line(number(), cells());
    }

    /** The cells of the wanted records that are still to come. Closing the stream closes the records. */
    default Stream<@Nullable Object[]> cells(Predicate<Records> wanted) {
        return Streams.stream(new AbstractIterator<@Nullable Object[]>() {
                    @Override
                    protected @Nullable Object @Nullable [] computeNext() {
                        while (Records.this.next()) {
                            if (wanted.test(Records.this)) {
                                return cells();
                            }
                        }
                        return endOfData();
                    }
                })
                .onClose(this::close);
    }

    @Override
    void close();
}
