package calcitesuggest.driver.files;

import calcitesuggest.typing.TableTyper;
import com.google.common.primitives.Chars;
import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Hands rows to a typer in batches, on another thread, because typing a file costs about as much as parsing it. One
 * batch is typed while the next fills, so the order is always the same. A small file never leaves the caller's thread.
 */
final class TypingQueue {
    private static final int BATCH_SIZE = 1 << 19;
    /** What a cell that is an object counts for, in characters. */
    private static final int CELL_SIZE = 16;

    /** On two cores, the common pool would start a thread for every batch. */
    private static final Executor TYPISTS = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("suggest-typing")
            .build());

    private final TableTyper typer;
    private Batch filling = new Batch();
    private CompletableFuture<Batch> typed = CompletableFuture.completedFuture(new Batch());

    private static final class Batch {
        final List<@Nullable Object[]> rows = new ArrayList<>();
        char[] chars = {};
        /** For each row of characters: its number of fields, then where they start and where the last ends. */
        int[] bounds = {};

        int charCount;
        int boundCount;
        int size;

        Batch drainTo(TableTyper typer) {
            for (int at = 0, start = 0; at < boundCount; ) {
                int fields = bounds[at++];
                for (int field = 0; field < fields; field++, at++) {
                    typer.column(field).add(chars, start + bounds[at], start + bounds[at + 1]);
                }
                start += bounds[at++];
            }
            rows.forEach(typer::add);
            rows.clear();
            charCount = 0;
            boundCount = 0;
            size = 0;
            return this;
        }
    }

    TypingQueue(TableTyper typer) {
        this.typer = typer;
    }

    /** Adds a row whose field i lies between bounds i and i + 1. */
    void add(char[] chars, int[] bounds, int fields) {
        Batch batch = filling;
        int length = bounds[fields];
        batch.chars = Chars.ensureCapacity(batch.chars, batch.charCount + length, batch.charCount);
        batch.bounds = Ints.ensureCapacity(batch.bounds, batch.boundCount + fields + 2, batch.boundCount);
        System.arraycopy(chars, 0, batch.chars, batch.charCount, length);
        batch.bounds[batch.boundCount] = fields;
        System.arraycopy(bounds, 0, batch.bounds, batch.boundCount + 1, fields + 1);
        batch.charCount += length;
        batch.boundCount += fields + 2;
        grew(length + fields);
    }

    void add(@Nullable Object[] cells) {
        filling.rows.add(cells);
        grew(CELL_SIZE * (cells.length + 1));
    }

    private void grew(int size) {
        filling.size += size;
        if (filling.size > BATCH_SIZE) {
            Batch full = filling;
            filling = typed.join();
            typed = CompletableFuture.supplyAsync(() -> full.drainTo(typer), TYPISTS);
        }
    }

    /** The typer, once it has seen every row. */
    TableTyper finish() {
        typed.join();
        filling.drainTo(typer);
        return typer;
    }
}
