package calcitesuggest.udfs.catalog;

import calcitesuggest.udfs.table.Session;
import java.util.List;

/** A root schema that lists folders, and so knows what else is in them. */
public interface FileListing {
    /** The names of the files that are no tables because of their endings. */
    List<String> passedOver();

    /** A message or location, with as much of its paths as the connection's user may see. */
    String shown(String message);

    static String shown(String message, Session session) {
        return session.root(FileListing.class)
                .map(files -> files.shown(message))
                .orElse(message);
    }
}
