package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.files.base.TableSnapshot;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The engine that runs all SQL that no database takes, for one connection or for all those of a server. */
public final class DuckDb extends FileEngine {

    private final Map<Object, LoadedFile> files = new HashMap<>();

    private volatile boolean loadsText;

    public DuckDb() {}

    public DuckDb(long memory) {
        super(memory);
    }

    /** From now on all of a text file is loaded by the first query, which suits someone who will query it again and again. */
    public void loadText() {
        loadsText = true;
    }

    public void drop(String table) {
        withConnection(connection -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute("DROP TABLE IF EXISTS " + DIALECT.quoteIdentifier(table));
            }
        });
    }

    @Override
    protected SuggestException failure(SQLException cause) {
        return DuckDbFailures.of(cause).orElseGet(() -> super.failure(cause));
    }

    boolean loadsText() {
        return loadsText;
    }

    /** The place of this version of a table. Older versions go, and so do tables that nobody can ask for again. */
    LoadedFile placeOf(Object table, TableSnapshot version) {
        List<LoadedFile> outdated = new ArrayList<>();
        LoadedFile place;
        synchronized (files) {
            files.entrySet().removeIf(file -> {
                TableSnapshot held = file.getValue().version();
                return (held == null || (file.getKey().equals(table) && !held.equals(version)))
                        && outdated.add(file.getValue());
            });
            place = files.computeIfAbsent(table, unused -> new LoadedFile(this, version));
        }
        outdated.forEach(LoadedFile::drop);
        return place;
    }
}
