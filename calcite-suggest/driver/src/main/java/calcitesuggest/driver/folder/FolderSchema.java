package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.text.UniqueNames;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.impl.AbstractSchema;

/** Files as tables and subfolders as schemas. Folders are listed anew for each statement, and no file is opened. */
public final class FolderSchema extends AbstractSchema {
    private final List<Path> places;
    private final DuckDb engine;

    private FolderSchema(List<Path> places, DuckDb engine) {
        this.places = places;
        this.engine = engine;
    }

    /** The schema of some files and of the contents of some folders. */
    public static FolderSchema of(List<String> data, DuckDb engine) {
        List<Path> places = data.stream().map(Path::of).toList();
        for (Path place : places) {
            if (!Files.exists(place)) {
                throw new SuggestException(Code.BAD_FILE, "There is no file or folder " + place + ".");
            }
        }
        return new FolderSchema(places, engine);
    }

    @Override
    protected Map<String, org.apache.calcite.schema.Table> getTableMap() {
        UniqueNames names = new UniqueNames();
        Map<String, org.apache.calcite.schema.Table> tables = new LinkedHashMap<>();
        for (Path file : entries(path -> MoreFiles.getFileExtension(path).equalsIgnoreCase("csv"))) {
            String name = names.claim(MoreFiles.getNameWithoutExtension(file));
            tables.put(name, new FileSourceTable(file, name, engine));
        }
        return tables;
    }

    @Override
    public Map<String, Schema> getSubSchemaMap() {
        UniqueNames names = new UniqueNames();
        Map<String, Schema> schemas = new LinkedHashMap<>();
        for (Path folder : entries(Files::isDirectory)) {
            schemas.put(names.claim(folder.getFileName().toString()), new FolderSchema(List.of(folder), engine));
        }
        return schemas;
    }

    private List<Path> entries(Predicate<Path> wanted) {
        return places.stream()
                .flatMap(place -> Files.isDirectory(place) ? list(place).stream() : Stream.of(place))
                .filter(wanted)
                .toList();
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot list the folder " + folder + ": " + e, e);
        }
    }
}
