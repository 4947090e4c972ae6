package calcitesuggest.driver.source;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices that a table has changed under a reader, whose rows may then be of two versions, or too few. */
@FunctionalInterface
public interface ChangeWatch {
    ChangeWatch NONE = () -> {};

    int ROWS_A_CHECK = 2048;

    /** Fails if the table has changed since the watch began. */
    void check();

    /** The result of some reading, if the table is unchanged after it. */
    default <T> T around(Supplier<T> reading) {
        T result = explaining(reading);
        check();
        return result;
    }

    /** The result of some reading. If that fails, a change is the better explanation. */
    default <T> T explaining(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RuntimeException e) {
            explain(e);
            throw e;
        }
    }

    /** Fails if it knows a better explanation. */
    default void explain(RuntimeException failure) {
        check();
    }

    /** The same rows. None is passed on, and their end is not either, before the table is known to be unchanged. */
    default <T> Stream<T> over(Stream<T> rows) {
        Iterator<List<T>> batches = Iterators.partition(rows.iterator(), ROWS_A_CHECK);
        Iterator<Iterator<T>> checked = new AbstractIterator<>() {
            @Override
            protected @Nullable Iterator<T> computeNext() {
                return around(() -> batches.hasNext() ? batches.next().iterator() : endOfData());
            }
        };
        return Streams.stream(Iterators.concat(checked)).onClose(rows::close);
    }
}
