package calcitesuggest.driver.folder;

import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.text.Phrases;
import calcitesuggest.typing.ColumnFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one connection's user should know about how files were read. Each version of a file is reported once. */
public final class Warnings {
    private static final int PER_TABLE = 3;
    /** Not every client takes them. */
    private static final int MAX_WAITING = 100;

    private final Set<TableSnapshot> reported = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<TableSnapshot> waitingTables = Collections.newSetFromMap(new WeakHashMap<>());
    private final List<String> waiting = new ArrayList<>();

    private @Nullable Consumer<String> listener;

    /** The listener hears of every use of a file, and not only of the first. */
    public synchronized void sendTo(@Nullable Consumer<String> newListener) {
        listener = newListener;
    }

    synchronized void addOnce(TableSnapshot table) {
        String prefix = "Table " + table.name() + ": ";
        if (listener != null) {
            about(table).stream().map(prefix::concat).forEach(listener);
        }
        if (waiting.size() >= MAX_WAITING || !reported.add(table)) {
            return;
        }
        waitingTables.add(table);
        List<String> all = about(table);
        all.stream().limit(PER_TABLE).forEach(warning -> waiting.add(prefix + warning));
        if (all.size() > PER_TABLE) {
            waiting.add(prefix + "DESCRIBE shows " + Phrases.count(all.size() - PER_TABLE, "more warning") + ".");
        }
    }

    /** A statement may run a function several times, so what is waiting already is not added again. */
    public synchronized void add(String warning) {
        if (listener != null) {
            listener.accept(warning);
        }
        if (waiting.size() < MAX_WAITING && !waiting.contains(warning)) {
            waiting.add(warning);
        }
    }

    static List<String> about(TableSnapshot table) {
        return Stream.concat(
                        table.reading().warnings().stream(),
                        table.formats().stream().map(ColumnFormat::doubt))
                .filter(warning -> !warning.isEmpty())
                .toList();
    }

    /** The warnings that have not been taken yet. */
    public synchronized List<String> take() {
        List<String> taken = List.copyOf(waiting);
        waiting.clear();
        waitingTables.clear();
        return taken;
    }

    /** Withdraws the warnings that have not been taken. Each comes again when its file is next used. */
    public synchronized void postpone() {
        reported.removeAll(waitingTables);
        waitingTables.clear();
        waiting.clear();
    }
}
